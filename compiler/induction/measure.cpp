#include "compiler/induction/measure.hpp"

#include <algorithm>
#include <numeric>

#include "compiler/induction/honest_game.hpp"
#include "runtime/engines/plan/potential.hpp"

namespace vecgame {
namespace {

// A `go to` that the measure must fall along, and where it may be played.
struct Descending {
  std::size_t from;
  std::size_t to;
  const Rule* rule;
  Automaton where;
};

Automaton common(const Automaton& one, const Automaton& other, const Budget& budget) {
  return combine(one, other, std::logical_and{}, budget);
}

// As few rules as still win everywhere. One that only waits is dropped before one that takes.
std::vector<std::size_t> needed_rules(const State& state, const std::vector<Automaton>& wins,
                                      const Automaton& all, const Budget& budget) {
  std::vector<std::size_t> kept(wins.size());
  std::iota(kept.begin(), kept.end(), 0);
  std::vector<std::size_t> order = kept;
  std::ranges::stable_sort(order, std::greater{}, [&](std::size_t number) {
    const Rule& rule = state.rules[number];
    return std::pair(rule.ending == Ending::go_to,
                     std::accumulate(rule.delta.begin(), rule.delta.end(), 0.0,
                                     [](double sum, std::int64_t entry) {
                                       return sum + static_cast<double>(entry);
                                     }));
  });
  for (const std::size_t dropped : order) {
    Automaton open = all;
    for (const std::size_t other : kept) {
      if (other != dropped) open = minimise(common(open, complement(wins[other]), budget), budget);
    }
    if (is_empty(open, budget)) std::erase(kept, dropped);
  }
  return kept;
}

std::vector<Descending> find_descending(const Machine& machine, Induction& induction,
                                        const std::vector<std::size_t>& chosen,
                                        const Budget& budget) {
  std::vector<Descending> moves;
  for (const std::size_t number : chosen) {
    StateLemma& lemma = induction.lemmas[number];
    const State& state = machine.states[lemma.state];
    std::vector<Automaton> sets;
    sets.reserve(state.rules.size());
    for (const Rule& rule : state.rules) {
      sets.push_back(common(*lemma.first_wins,
                            where_good_for_first(machine, induction, lemma.mover, rule, budget),
                            budget));
    }
    if (lemma.mover == Player::first)
      lemma.winning_rules = needed_rules(state, sets, *lemma.first_wins, budget);
    for (std::size_t i = 0; i < sets.size(); ++i) {
      const Rule& rule = state.rules[i];
      const bool is_played =
          lemma.mover == Player::second || std::ranges::count(lemma.winning_rules, i) > 0;
      if (!is_played || rule.ending != Ending::go_to || is_empty(sets[i], budget)) continue;
      const auto target =
          &induction.of(rule.target, opponent(lemma.mover)) - induction.lemmas.data();
      moves.push_back({number, static_cast<std::size_t>(target), &rule, std::move(sets[i])});
    }
  }
  return moves;
}

// For each pattern, where exactly its registers are 0. If `splits` is not set, one set of all.
std::vector<Automaton> zero_patterns(Alphabet alphabet, bool splits, const Budget& budget) {
  if (!splits) return {constant_automaton(alphabet, true)};
  const unsigned all = (1U << alphabet.tracks) - 1;
  const auto step = [&](unsigned zeros, std::size_t letter) {
    for (std::size_t track = 0; track < alphabet.tracks; ++track)
      zeros &= alphabet.digit(letter, track) == 0 ? all : ~(1U << track);
    return zeros;
  };
  std::vector<Automaton> sets;
  for (unsigned pattern = 0; pattern <= all; ++pattern)
    sets.push_back(unfold(
        alphabet, all, step, [&](unsigned zeros) { return zeros == pattern; }, budget));
  return sets;
}

}  // namespace

Automaton where_good_for_first(const Machine& machine, const Induction& induction, Player mover,
                               const Rule& rule, const Budget& budget) {
  Automaton playable = where_playable(machine, rule, induction.base, budget);
  if (rule.ending != Ending::go_to)
    return ends_well_for_first(rule, mover) ? playable
                                            : constant_automaton(playable.alphabet, false);
  return common(playable,
                before(*induction.of(rule.target, opponent(mover)).first_wins, rule.delta, budget),
                budget);
}

// Guards make cycles that no registers can follow, and telling 0 from the rest breaks most of them.
bool find_measure(const Machine& machine, Induction& induction,
                  const std::vector<std::size_t>& chosen, const Budget& budget) {
  // Keeps the potential far from overflow.
  constexpr std::int64_t most_change = 1 << 24;
  const std::size_t registers = machine.registers.size();
  const std::vector<Descending> moves = find_descending(machine, induction, chosen, budget);
  for (const bool splits : {false, true}) {
    const std::vector<Automaton> patterns =
        zero_patterns({induction.base, registers}, splits, budget);
    std::vector<PlaneEdge> edges;
    for (const auto& [from, to, rule, where] : moves) {
      Point change{};
      std::ranges::copy(rule->delta, change.begin());
      if (std::ranges::min(change) < -most_change || std::ranges::max(change) > most_change)
        return false;
      for (std::size_t next = 0; next < patterns.size(); ++next) {
        const Automaton arriving =
            common(where, before(patterns[next], rule->delta, budget), budget);
        for (std::size_t now = 0; now < patterns.size(); ++now) {
          if (!is_empty(common(arriving, patterns[now], budget), budget))
            edges.push_back({from * patterns.size() + now, to * patterns.size() + next, change});
        }
      }
    }
    const auto potential =
        find_potential(registers, induction.lemmas.size() * patterns.size(), edges, budget);
    if (!potential) continue;
    induction.weights.assign(potential->weights.begin(),
                             potential->weights.begin() + static_cast<std::ptrdiff_t>(registers));
    induction.scale = potential->scale;
    induction.splits_at_zero = splits;
    for (const std::size_t number : chosen) {
      for (unsigned pattern = 0; pattern < patterns.size(); ++pattern)
        induction.lemmas[number].heights[pattern] =
            potential->heights[number * patterns.size() + pattern];
    }
    return true;
  }
  return false;
}

}  // namespace vecgame
