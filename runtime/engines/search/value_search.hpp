// Nim-values: a position's is the least number that no position after it has.
#pragma once

#include <functional>
#include <vector>

#include <vecgame/nim.hpp>

#include "runtime/base/budget.hpp"

namespace vecgame {

// Finds values by a search, which keeps every position that it reaches. A call throws Error if
// play can cycle, and OutOfReach at a limit, after which it is of no further use.
std::function<NimValue(const Position&)> value_search(const Game& game, const Budget& budget);

// Throws Error if some tuple takes nothing.
void refuse_endless_tuples(const Game& game);

// Reorders `values`.
NimValue least_missing(std::vector<NimValue>& values);

}  // namespace vecgame
