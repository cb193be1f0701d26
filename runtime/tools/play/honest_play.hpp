// Play of a refereed program in which nobody cheats, so that it can be told rule by rule.
#pragma once

#include <optional>
#include <vector>

#include "runtime/game/notation.hpp"
#include "runtime/tools/play/guide.hpp"

namespace vecgame {

// A move of the program: the plies that check its guard, and then the rule itself.
struct Turn {
  std::vector<Move> plies;
  Position result;
};

// Those whose guards hold. There are none in the referee's own states, or after a cheat.
std::vector<Turn> honest_turns(const Game& game, const Position& position);

// Best play, in which the loser keeps to honest turns. It ends in Over, or where the loser has
// none. Null at a limit. `guide` plays the normal game.
std::optional<Line> honest_line(const Game& game, Guide& guide, const Position& start,
                                const Budget& budget);

}  // namespace vecgame
