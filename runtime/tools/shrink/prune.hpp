// Shrinks a game that is too large or too slow for the annealer, by exact checks alone.
#pragma once

#include <functional>

#include "runtime/base/budget.hpp"
#include "runtime/tools/shrink/scorer.hpp"

namespace vecgame {

// Leaves out tuples, and then coordinates, for as long as `is_right` accepts the game without them
// and the time lasts. Each game that it accepts is smaller than the one before.
void prune(const Game& game, const std::function<bool(const Game&)>& is_right,
           const Budget& budget);

}  // namespace vecgame
