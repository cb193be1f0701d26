// Nim-values: a position's is the least number that no position after it has.
#pragma once

#include <functional>
#include <vector>

#include <vecgame/nim.hpp>

#include "runtime/base/budget.hpp"

namespace vecgame {

// Finds values by a search, which keeps every position that it reaches. `by_rules` takes the honest
// turns of a program for its moves. A call throws Error if play can cycle, and OutOfReach at a
// limit. After that, only a call for the same position may follow.
std::function<NimValue(const Position&)> value_search(const Game& game, const Budget& budget,
                                                      bool by_rules = false);

// Throws Error if some tuple takes nothing.
void refuse_endless_tuples(const Game& game);

// Reorders `values`.
NimValue least_missing(std::vector<NimValue>& values);

}  // namespace vecgame
