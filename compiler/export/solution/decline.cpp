#include "compiler/export/solution/decline.hpp"

#include <algorithm>
#include <optional>

#include "runtime/engines/plan/potential.hpp"

namespace vecgame {
namespace {

// Keeps the potential far from overflow.
constexpr std::int64_t largest_step = 1 << 24;

std::vector<std::vector<Span>> regions_by_zeros(std::size_t registers) {
  std::vector<std::vector<Span>> regions;
  for (unsigned zeros = 0; zeros < 1U << registers; ++zeros) {
    std::vector<Span>& spans = regions.emplace_back();
    for (std::size_t i = 0; i < registers; ++i)
      spans.push_back((zeros >> i & 1U) != 0 ? Span{0, 0} : Span{1, std::nullopt});
  }
  return regions;
}

class DescentFinder {
 public:
  DescentFinder(const Machine& machine, const Induction& induction,
                const std::vector<std::vector<ProofCase>>& cases, const Budget& budget)
      : machine_(machine),
        induction_(induction),
        cases_(cases),
        budget_(budget),
        zero_(within(std::vector(machine.registers.size(), Span{0, 0}))) {}

  std::optional<Decline> attempt(Decline::Scope scope, std::vector<std::vector<Span>> regions) {
    if (scope == Decline::Scope::nonzero && !stays_nonzero()) return std::nullopt;
    Decline descent{.scope = scope, .regions = std::move(regions)};
    const std::size_t lemmas = induction_.lemmas.size();
    std::vector<Automaton> sets;
    sets.reserve(descent.regions.size());
    for (const std::vector<Span>& spans : descent.regions) sets.push_back(within(spans));
    descent.heights.resize(sets.size());
    edges_.clear();
    moves_.clear();
    for (std::size_t number = 0; number < lemmas; ++number) {
      for (std::size_t region = 0; region < sets.size(); ++region) {
        const Automaton here = both(sets[region], in_scope(scope, number));
        if (is_empty(here, budget_)) continue;
        descent.heights[region][number] = 0;
        if (!add_edges(scope, number, region, here, sets)) return std::nullopt;
      }
    }
    const std::size_t registers = machine_.registers.size();
    auto potential = find_potential(registers, lemmas * sets.size(), edges_, budget_);
    if (!potential) return std::nullopt;
    const bool is_simple = simplify(*potential);
    for (std::size_t i = 0; i < edges_.size(); ++i) {
      const std::int64_t change = dot(potential->weights, edges_[i].change);
      const bool sum_suffices = is_simple && change < 0;
      if (!sum_suffices && !potential->falls_along(edges_[i])) return std::nullopt;
      descent.changes[moves_[i]] = change;
    }
    for (std::size_t i = 0; i < registers; ++i) descent.weights.push_back(potential->weights[i]);
    descent.scale = is_simple ? 0 : potential->scale;
    const std::int64_t lowest = std::ranges::min(potential->heights);
    for (std::size_t region = 0; region < sets.size(); ++region) {
      for (auto& [number, height] : descent.heights[region])
        height = potential->heights[region * lemmas + number] - lowest;
    }
    return descent;
  }

 private:
  Automaton within(const std::vector<Span>& spans) const {
    return where_within(spans, induction_.base, budget_);
  }

  Automaton both(const Automaton& one, const Automaton& other) const {
    return combine(one, other, std::logical_and{}, budget_);
  }

  Automaton playable(const Rule& rule) const {
    return where_playable(machine_, rule, induction_.base, budget_);
  }

  Automaton in_scope(Decline::Scope scope, std::size_t number) const {
    if (scope == Decline::Scope::winning) return *induction_.lemmas[number].first_wins;
    return scope == Decline::Scope::all ? constant_automaton(zero_.alphabet, true)
                                        : complement(zero_);
  }

  bool stays_nonzero() const {
    const auto keeps = [&](const Rule& rule) {
      const Automaton emptied = both(playable(rule), before(zero_, rule.delta, budget_));
      return rule.ending != Ending::go_to || is_empty(both(emptied, complement(zero_)), budget_);
    };
    return (!machine_.start.delta || keeps({.delta = *machine_.start.delta})) &&
           std::ranges::all_of(induction_.lemmas, [&](const StateLemma& lemma) {
             return std::ranges::all_of(machine_.states[lemma.state].rules, keeps);
           });
  }

  // Where the cases of a lemma have the first player choose the rule, if it leads to a good place.
  Automaton where_chosen(std::size_t number, std::size_t rule) const {
    Automaton set = constant_automaton(zero_.alphabet, false);
    for (const ProofCase& each : cases_[number]) {
      const auto move = std::ranges::find(each.moves, rule, &CaseMove::rule);
      if (move != each.moves.end() && move->is_chosen)
        set = minimise(combine(set, within(each.spans), std::logical_or{}, budget_), budget_);
    }
    return set;
  }

  // Returns false if a step is too large.
  bool add_edges(Decline::Scope scope, std::size_t number, std::size_t region,
                 const Automaton& here, const std::vector<Automaton>& sets) {
    const std::size_t lemmas = induction_.lemmas.size();
    const StateLemma& lemma = induction_.lemmas[number];
    const std::vector<Rule>& rules = machine_.states[lemma.state].rules;
    for (std::size_t i = 0; i < rules.size(); ++i) {
      const Rule& rule = rules[i];
      if (rule.ending != Ending::go_to) continue;
      const auto target = static_cast<std::size_t>(
          &induction_.of(rule.target, opponent(lemma.mover)) - induction_.lemmas.data());
      Automaton played = both(here, playable(rule));
      if (scope == Decline::Scope::winning && lemma.mover == Player::first)
        played = both(played, where_chosen(number, i));
      Point change{};
      std::ranges::copy(rule.delta, change.begin());
      for (std::size_t next = 0; next < sets.size(); ++next) {
        const Automaton there = both(sets[next], in_scope(scope, target));
        if (is_empty(both(played, before(there, rule.delta, budget_)), budget_)) continue;
        if (std::ranges::min(change) < -largest_step || std::ranges::max(change) > largest_step)
          return false;
        edges_.push_back({region * lemmas + number, next * lemmas + target, change});
        moves_.emplace_back(number, i);
      }
    }
    return true;
  }

  // If no edge raises the weighted sum, a height need only count the edges ahead that keep it.
  bool simplify(Potential& potential) const {
    const auto change = [&](const PlaneEdge& edge) { return dot(potential.weights, edge.change); };
    if (std::ranges::any_of(edges_, [&](const PlaneEdge& edge) { return change(edge) > 0; }))
      return false;
    std::vector<std::int64_t>& heights = potential.heights;
    std::ranges::fill(heights, 0);
    for (std::size_t round = 0; round < heights.size(); ++round) {
      budget_.check();
      for (const PlaneEdge& edge : edges_) {
        if (change(edge) == 0)
          heights[edge.from] = std::max(heights[edge.from], heights[edge.to] + 1);
      }
    }
    return true;
  }

  const Machine& machine_;
  const Induction& induction_;
  const std::vector<std::vector<ProofCase>>& cases_;
  const Budget& budget_;
  Automaton zero_;  // where all registers are 0
  std::vector<PlaneEdge> edges_;
  std::vector<std::pair<std::size_t, std::size_t>> moves_;  // the lemma and rule of each edge
};

}  // namespace

Decline find_decline(const Machine& machine, const Induction& induction,
                     const std::vector<std::vector<ProofCase>>& cases, const Budget& budget) {
  using Scope = Decline::Scope;
  DescentFinder finder(machine, induction, cases, budget);
  const std::size_t registers = machine.registers.size();
  for (const Scope scope : {Scope::all, Scope::nonzero, Scope::winning}) {
    if (auto descent = finder.attempt(scope, {std::vector<Span>(registers)})) return *descent;
    if (auto descent = finder.attempt(scope, regions_by_zeros(registers))) return *descent;
  }
  throw OutOfReach("no weighted sum of the registers falls along the winning moves");
}

}  // namespace vecgame
