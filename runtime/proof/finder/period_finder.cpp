#include "runtime/proof/finder/period_finder.hpp"

#include <algorithm>
#include <new>
#include <optional>

#include <fmt/format.h>

#include "runtime/game/weights.hpp"
#include "runtime/proof/finder/ray_finder.hpp"

namespace vecgame {
namespace {

constexpr std::int64_t max_weight = 4096;

// How far the last window of values is from its nearest earlier occurrence, or 0 if it has
// none. That is found backwards by Knuth, Morris and Pratt's method, in linear time.
std::uint64_t last_recurrence(const OneHeapTable& values, const Budget& budget) {
  const auto back = [&](std::uint64_t i) { return values[values.size() - 1 - i]; };
  const std::uint64_t window = values.window();
  Reservation memory(budget);
  memory.require(window * sizeof(std::size_t));
  std::vector<std::size_t> overlaps(static_cast<std::size_t>(window));
  std::size_t matched = 0;
  for (std::uint64_t i = 1; i < values.size(); ++i) {
    if (i % (1 << 16) == 0) budget.check();
    while (matched > 0 && back(i) != back(matched)) matched = overlaps[matched - 1];
    if (back(i) == back(matched)) ++matched;
    if (i < window) overlaps[i] = matched;
    if (matched == window) return i + 1 - window;
  }
  return 0;
}

PeriodCertificate guess_one_heap(const Game& game, PeriodMode mode, const Budget& budget,
                                 std::uint64_t most_positions) {
  if (std::ranges::any_of(game.tuples(), [](const Tuple& tuple) { return tuple[0] >= 0; }))
    throw OutOfReach("a move takes nothing from the heap, so play need not end");
  OneHeapTable table(game, mode, budget);
  for (std::uint64_t length = 2 * table.window() + 64;; length *= 2) {
    if (table.window() >= most_positions) throw OutOfReach(Limit::positions);
    table.extend(std::min(length, most_positions));
    if (const std::uint64_t period = last_recurrence(table, budget); period > 0) {
      std::uint64_t start = table.size() - table.window() - period;
      while (start > 0 && table[start - 1] == table[start - 1 + period]) --start;
      return {.game = game,
              .mode = mode,
              .period = static_cast<std::int64_t>(period),
              .preperiod = static_cast<std::int64_t>(start),
              .band = {table.spell(start)}};
    }
    if (length >= most_positions) throw OutOfReach(Limit::positions);
  }
}

// The weights of the levels. Those with the least sum are coprime, as the table needs.
HeapPair level_weights(const Game& game, const Budget& budget) {
  for (const Tuple& tuple : game.tuples()) {
    if (std::max(std::abs(tuple[0]), std::abs(tuple[1])) > max_extent)
      throw OutOfReach("a period of two heaps needs entries within 2^24");
  }
  const std::optional<Weights> weights = find_weights(2, game.tuples(), budget);
  if (weights && std::ranges::max(*weights) <= max_weight) return {(*weights)[0], (*weights)[1]};
  throw OutOfReach(fmt::format("no positive weights up to {} make every move go down", max_weight));
}

PeriodCertificate guess_two_heaps(const Game& game, PeriodMode mode, const Budget& budget,
                                  std::uint64_t most_positions) {
  TwoHeapTable table(game, mode, level_weights(game, budget), budget);
  try {
    // Each table has about twice the positions of the one before.
    for (std::int64_t levels = 8 * table.longest_move() + 32;; levels += levels * 2 / 5) {
      if (levels > max_extent) throw OutOfReach("the table would pass 2^24 levels");
      if (table.size_below(levels) > most_positions) throw OutOfReach(Limit::positions);
      table.extend(levels);
      if (auto guess = guess_sectors(game, mode, table, budget)) return std::move(*guess);
    }
  } catch (const OutOfReach& reach) {
    if (table.size() == 0) throw;
    throw OutOfReach(
        fmt::format("no rays were found in {} levels, and {}", table.levels(), reach.what()),
        reach.obstacle().limit);
  }
}

}  // namespace

Period prove_period(const Game& game, PeriodMode mode, const Budget& budget,
                    std::uint64_t most_positions) try {
  game.require_finite();
  if (game.dimension() > 2) throw Error("periods are for games with one or two coordinates");
  const auto guess = game.dimension() == 1 ? guess_one_heap : guess_two_heaps;
  Period found = check(guess(game, mode, budget, most_positions), budget);
  if (found.verdict != Proof::Verdict::invalid) return found;
  return undecided_period({Limit::none, "the checker rejected the guess: " + found.reason});
} catch (const OutOfReach& reach) {
  return undecided_period(reach.obstacle());
} catch (const std::bad_alloc&) {
  return undecided_period(obstacle_of(Limit::memory));
}

}  // namespace vecgame
