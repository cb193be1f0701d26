// Nim-values: a position's is the least number that no position after it has.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "runtime/budget/budget.hpp"
#include "runtime/game/box.hpp"

namespace vecgame {

using NimValue = std::uint32_t;

inline constexpr std::uint64_t max_nim_values = 10'000'000;

struct NimValues {
  std::vector<NimValue> values;  // of the first so many positions
  Limit limit = Limit::none;     // why those are not all
};

// The values of start(0), ..., start(count - 1). Needs every position that can be reached. Throws
// Error if play can go on for ever, or past max_nim_values.
NimValues nim_values(const Game& game, std::uint64_t count,
                     const std::function<Position(std::uint64_t)>& start, const Budget& budget);

// Throws Error if some tuple takes nothing.
void refuse_endless_tuples(const Game& game);

// Reorders `values`.
NimValue least_missing(std::vector<NimValue>& values);

}  // namespace vecgame
