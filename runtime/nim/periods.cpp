#include "runtime/nim/periods.hpp"

#include <algorithm>
#include <optional>
#include <vector>

#include "runtime/nim/grundy.hpp"

namespace vecgame {
namespace {

// Each term from `window` on is a function of the `window` terms before it. So once the last window
// has occurred before, the sequence repeats for ever, and the nearest occurrence gives the period.
// That is found backwards by Knuth, Morris and Pratt's method, in linear time.
template <class Term>
std::optional<Periodicity> certify(const std::vector<Term>& terms, std::size_t window) {
  const auto back = [&](std::size_t i) { return terms[terms.size() - 1 - i]; };
  std::vector<std::size_t> borders(window);
  std::size_t matched = 0;
  for (std::size_t i = 1; i < terms.size(); ++i) {
    while (matched > 0 && back(i) != back(matched)) matched = borders[matched - 1];
    if (back(i) == back(matched)) ++matched;
    if (i < window) borders[i] = matched;
    if (matched < window) continue;
    const std::size_t period = i + 1 - window;
    while (i < terms.size() && back(i) == back(i - period)) ++i;
    return Periodicity{period, terms.size() - i};
  }
  return std::nullopt;
}

}  // namespace

Periods find_periods(const Game& game, const Budget& budget) {
  if (game.dimension() != 1) throw Error("periods are for games with one coordinate");
  refuse_endless_tuples(game);
  std::int64_t window = 1;
  for (const Tuple& tuple : game.tuples()) window = std::max(window, -tuple[0]);

  constexpr std::uint64_t bytes_a_heap = 12;
  Reservation memory(budget);
  std::vector<NimValue> values;
  std::vector<bool> wins;
  std::vector<NimValue> seen;
  for (std::uint64_t length = 2 * window;; length *= 2) {
    if (length > memory.ceiling() / bytes_a_heap) return {.limit = Limit::memory};
    if (length > budget.max_positions()) return {.limit = Limit::positions};
    memory.record(length * bytes_a_heap);
    values.reserve(static_cast<std::size_t>(length));
    for (std::int64_t heap = std::ssize(values); values.size() < length; ++heap) {
      if (const Limit limit = heap % 16 == 0 ? budget.expired() : Limit::none; limit != Limit::none)
        return {.limit = limit};
      seen.clear();
      for (const Tuple& tuple : game.tuples()) {
        if (heap + tuple[0] >= 0) seen.push_back(values[static_cast<std::size_t>(heap + tuple[0])]);
      }
      values.push_back(least_missing(seen));
      wins.push_back(values.back() != 0);
    }
    const auto width = static_cast<std::size_t>(window);
    if (const auto found = certify(values, width)) return {*found, *certify(wins, width)};
  }
}

}  // namespace vecgame
