// The part of an open game that play from some positions can use.
#pragma once

#include <memory>
#include <vector>

#include <vecgame/game.hpp>

#include "runtime/base/budget.hpp"

namespace vecgame {

// Like finite_game, but null unless the game is open. The result holds its memory of the budget.
// Also throws OutOfReach.
std::shared_ptr<const Game> finite_if_open(const Game& game, const std::vector<Range>& ranges,
                                           const Budget& budget);

}  // namespace vecgame
