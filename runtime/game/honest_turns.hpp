// The moves of a refereed program, as its own rules have them.
#pragma once

#include <vector>

#include "runtime/game/notation.hpp"

namespace vecgame {

// A move of the program: the plies that check its guard, and then the rule itself.
struct Turn {
  std::vector<Move> plies;
  Position result;
};

// Those whose guards hold. There are none in the referee's own states, or after a cheat.
std::vector<Turn> honest_turns(const Game& game, const Position& position);

bool has_role(const Game& game, const Position& position, StateNames::Role role);

}  // namespace vecgame
