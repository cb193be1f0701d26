// The encoding with a referee: tuples for the rules, and further tuples that punish a player who
// plays one out of turn.
#pragma once

#include <vector>

#include <vecgame/compile.hpp>

#include "compiler/machine/machine.hpp"
#include "runtime/game/notation.hpp"

namespace vecgame {

// The game that has the machine's outcome for every n >= 1; docs/encodings.md says why.
// Throws Error if the game would be too large.
Game encode_with_referee(const Machine& machine, Encoding encoding);

// The packed encoding of the rules alone, for both players in every state. It has no opening move,
// so nobody can cheat, and play may start anywhere.
struct RulesGame {
  Game game;
  std::vector<ByPlayer<Position>> codes;  // by state: the position at which every register is 0
};

RulesGame encode_rules_only(const Machine& machine);

}  // namespace vecgame
