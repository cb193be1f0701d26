// Play of a refereed program in which nobody cheats, so that it can be told rule by rule.
#pragma once

#include <optional>

#include "runtime/game/honest_turns.hpp"
#include "runtime/tools/play/guide.hpp"

namespace vecgame {

// Best play, in which the loser keeps to honest turns. It ends in Over, or where the loser has
// none. Null at a limit. `guide` plays the normal game.
std::optional<Line> honest_line(const Game& game, Guide& guide, const Position& start,
                                const Budget& budget);

}  // namespace vecgame
