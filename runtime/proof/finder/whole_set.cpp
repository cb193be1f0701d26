#include "runtime/proof/finder/whole_set.hpp"

#include <algorithm>
#include <numeric>

#include "runtime/game/weights.hpp"
#include "runtime/proof/automata/number_sets.hpp"
#include "runtime/proof/checker/checker.hpp"

namespace vecgame {
namespace {

// The x below `end` that pass the test. The key is the number so far, and the next digit's place.
Automaton finite_set(int base, std::int64_t end, const auto& test, const Budget& budget) {
  using Key = std::pair<std::int64_t, std::int64_t>;
  const auto step = [&](Key key, std::size_t digit) {
    const std::int64_t value = key.first + static_cast<std::int64_t>(digit) * key.second;
    return value < end ? Key(value, std::min(key.second * base, end)) : Key(end, end);
  };
  const auto accepts = [&](Key key) { return key.first < end && test(key.first); };
  return minimise(unfold({base, 1}, Key(0, 1), step, accepts, budget), budget);
}

}  // namespace

std::optional<Certificate> certify_whole_set(const Game& game, const Automaton& won, bool misere,
                                             const Budget& budget) {
  const auto weights = find_weights(game.dimension(), game.tuples(), budget);
  if (!weights) return std::nullopt;
  std::vector<std::size_t> counters(game.dimension());
  std::iota(counters.begin(), counters.end(), 0);
  std::vector<std::size_t> moves(game.tuples().size());
  std::iota(moves.begin(), moves.end(), 0);
  const Position origin(game.dimension());
  const Automaton set = minimise(won, budget);
  Certificate certificate{
      game,     "",       won.alphabet.base,
      counters, *weights, {{origin, true, 0, moves, set}, {origin, false, 0, {}, complement(set)}},
      misere};
  if (find_flaw(certificate, budget)) return std::nullopt;
  return certificate;
}

// The remainders' set, with each position of the preperiod that differs from it turned over.
Automaton periodic_set(const ProvedPeriod& period, int base, const Budget& budget) {
  const std::int64_t length = period.certificate().period;
  const std::int64_t start = period.certificate().preperiod;
  const auto is_won = [&](std::int64_t heap) { return period.value(Position{heap}) != 0; };
  const auto is_won_later = [&](std::int64_t heap) {
    return is_won(heap + (start / length + 1) * length);
  };
  const auto differs = [&](std::int64_t heap) { return is_won(heap) != is_won_later(heap); };
  return combine(by_remainder(finite_set(base, length, is_won_later, budget), length, budget),
                 finite_set(base, start, differs, budget), std::not_equal_to{}, budget);
}

}  // namespace vecgame
