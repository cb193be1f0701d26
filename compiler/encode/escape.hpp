#pragma once

#include <vecgame/game.hpp>

#include "compiler/machine/machine.hpp"

namespace vecgame {

// The construction with escape clauses: a coordinate for each state. A win, or the answer to a
// restart, clears the states and takes any of `amounts` from each register. The game has the
// machine's outcomes only if one of those choices always leaves a lost position.
// The machine has an opening move, and no guard, self-loop, `accept` or `reject`.
// Throws Error if the game would be too large.
Game encode_with_escapes(const Machine& machine, Range amounts);

}  // namespace vecgame
