// The moves in scope become the edges of a graph, with a node for each region and lemma. The
// runtime finds weights that fall around every cycle of that graph, and a height for each node.
#include "compiler/induction/potential.hpp"

#include <algorithm>
#include <numeric>
#include <optional>

#include "runtime/engines/plan/potential.hpp"

namespace vecgame {
namespace {

using Scope = MachinePotential::Scope;

// A larger entry in a delta could make the potential overflow.
constexpr std::int64_t max_change = 1 << 24;

std::vector<RegisterRanges> regions_by_zeros(std::size_t registers) {
  std::vector<RegisterRanges> regions(std::size_t{1} << registers);
  for (std::size_t zeros = 0; zeros < regions.size(); ++zeros) {
    for (std::size_t i = 0; i < registers; ++i)
      regions[zeros].push_back((zeros >> i & 1U) != 0 ? OpenRange{0, 0} : OpenRange{1});
  }
  return regions;
}

class PotentialFinder {
 public:
  PotentialFinder(const Machine& machine, const Induction& induction,
                  std::vector<std::size_t> lemmas, const Budget& budget)
      : machine_(machine),
        induction_(induction),
        lemmas_(std::move(lemmas)),
        budget_(budget),
        zero_(where_within(RegisterRanges(machine.registers.size(), {0, 0}), induction.base,
                           budget)) {}

  // Guards make cycles that no play can follow. Telling 0 from other values breaks most of them.
  std::optional<MachinePotential> find(Scope scope) {
    if (scope == Scope::nonzero && !stays_nonzero()) return std::nullopt;
    const std::size_t registers = machine_.registers.size();
    if (auto simple = find(scope, {RegisterRanges(registers)})) return simple;
    return find(scope, regions_by_zeros(registers));
  }

 private:
  std::size_t node_of(std::size_t region, std::size_t lemma) const {
    return region * induction_.lemmas.size() + lemma;
  }

  std::optional<MachinePotential> find(Scope scope, const std::vector<RegisterRanges>& regions) {
    std::vector<Automaton> sets;
    sets.reserve(regions.size());
    for (const RegisterRanges& ranges : regions)
      sets.push_back(where_within(ranges, induction_.base, budget_));
    edges_.clear();
    moves_.clear();
    for (const std::size_t number : lemmas_) {
      if (!add_edges(scope, number, sets)) return std::nullopt;
    }
    const std::size_t registers = machine_.registers.size();
    auto potential = find_potential(registers, node_of(sets.size(), 0), edges_, budget_);
    if (!potential) return std::nullopt;

    const bool is_simple = simplify(*potential);
    MachinePotential result{
        .scope = scope, .scale = is_simple ? 0 : potential->scale, .regions = regions};
    for (std::size_t i = 0; i < registers; ++i) result.weights.push_back(potential->weights[i]);
    for (std::size_t i = 0; i < edges_.size(); ++i) {
      const std::int64_t change = dot(potential->weights, edges_[i].change);
      const bool sum_suffices = is_simple && change < 0;
      if (!sum_suffices && !potential->falls_along(edges_[i])) return std::nullopt;
      result.changes[moves_[i]] = change;
    }
    const std::int64_t lowest = std::ranges::min(potential->heights);
    for (std::size_t region = 0; region < sets.size(); ++region) {
      auto& heights = result.heights.emplace_back();
      for (const std::size_t number : lemmas_) {
        if (intersects(sets[region], in_scope(scope, number), budget_))
          heights[number] = potential->heights[node_of(region, number)] - lowest;
      }
    }
    return result;
  }

  // The positions in the state of a lemma whose moves may be in scope.
  Automaton in_scope(Scope scope, std::size_t number) const {
    if (scope == Scope::winning) return *induction_.lemmas[number].first_wins;
    return scope == Scope::all ? constant_automaton(zero_.alphabet, true) : complement(zero_);
  }

  // Whether no move after which play goes on empties all the registers.
  bool stays_nonzero() const {
    const auto keeps = [&](const Rule& rule) {
      const Automaton from =
          difference(where_playable(rule, induction_.base, budget_), zero_, budget_);
      return rule.ending != Ending::go_to ||
             !intersects(from, preimage(zero_, rule.delta, budget_), budget_);
    };
    return keeps(start_rule(machine_)) &&
           std::ranges::all_of(induction_.lemmas, [&](const StateLemma& lemma) {
             return std::ranges::all_of(machine_.states[lemma.state].rules, keeps);
           });
  }

  // Adds the edges that leave the state of a lemma. Returns false if a delta is too large.
  bool add_edges(Scope scope, std::size_t number, const std::vector<Automaton>& regions) {
    const StateLemma& lemma = induction_.lemmas[number];
    const std::vector<Rule>& rules = machine_.states[lemma.state].rules;
    const bool follows_strategy = scope == Scope::winning && lemma.mover == Player::first;
    Automaton from = in_scope(scope, number);
    for (const Rule& rule : rules) {
      if (follows_strategy && winner_after(rule, lemma.mover) == Player::first)
        from = difference(from, where_playable(rule, induction_.base, budget_), budget_);
    }
    for (std::size_t i = 0; i < rules.size(); ++i) {
      const Rule& rule = rules[i];
      if (rule.ending != Ending::go_to) continue;
      if (follows_strategy && std::ranges::count(lemma.winning_rules, i) == 0) continue;
      const std::size_t target = induction_.number_of(rule.target, opponent(lemma.mover));
      const Automaton played =
          intersection(from, where_playable(rule, induction_.base, budget_), budget_);
      Point change{};
      std::ranges::copy(rule.delta, change.begin());
      for (std::size_t next = 0; next < regions.size(); ++next) {
        const Automaton to = intersection(regions[next], in_scope(scope, target), budget_);
        const Automaton arriving = intersection(played, preimage(to, rule.delta, budget_), budget_);
        for (std::size_t region = 0; region < regions.size(); ++region) {
          if (!intersects(arriving, regions[region], budget_)) continue;
          if (std::ranges::min(change) < -max_change || std::ranges::max(change) > max_change)
            return false;
          edges_.push_back({node_of(region, number), node_of(next, target), change});
          moves_.emplace_back(number, i);
        }
      }
    }
    return true;
  }

  // If no edge raises the weighted sum, a height need only be the longest path of edges that keep
  // the sum. Such edges form no cycle, since the sum falls around every cycle. Returns whether the
  // heights were replaced.
  bool simplify(Potential& potential) const {
    const auto change = [&](const PlaneEdge& edge) { return dot(potential.weights, edge.change); };
    if (std::ranges::any_of(edges_, [&](const PlaneEdge& edge) { return change(edge) > 0; }))
      return false;
    std::vector<std::int64_t>& heights = potential.heights;
    std::ranges::fill(heights, 0);
    for (bool has_changed = true; std::exchange(has_changed, false);) {
      budget_.check();
      for (const PlaneEdge& edge : edges_) {
        if (change(edge) != 0 || heights[edge.from] > heights[edge.to]) continue;
        heights[edge.from] = heights[edge.to] + 1;
        has_changed = true;
      }
    }
    return true;
  }

  const Machine& machine_;
  const Induction& induction_;
  std::vector<std::size_t> lemmas_;
  const Budget& budget_;
  Automaton zero_;  // where all registers are 0
  std::vector<PlaneEdge> edges_;
  std::vector<std::pair<std::size_t, std::size_t>> moves_;  // the lemma and rule of each edge
};

}  // namespace

bool has_potential(const Machine& machine, const Induction& induction,
                   const std::vector<std::size_t>& lemmas, const Budget& budget) {
  return PotentialFinder(machine, induction, lemmas, budget).find(Scope::winning).has_value();
}

MachinePotential widest_potential(const Machine& machine, const Induction& induction,
                                  const Budget& budget) {
  std::vector<std::size_t> lemmas(induction.lemmas.size());
  std::iota(lemmas.begin(), lemmas.end(), 0);
  PotentialFinder finder(machine, induction, std::move(lemmas), budget);
  for (const Scope scope : {Scope::all, Scope::nonzero, Scope::winning}) {
    if (auto potential = finder.find(scope)) return *potential;
  }
  throw OutOfReach("no weighted sum of the registers falls along the winning moves");
}

}  // namespace vecgame
