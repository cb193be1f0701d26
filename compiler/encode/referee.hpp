#pragma once

#include <vecgame/compile.hpp>

#include "compiler/machine/machine.hpp"
#include "runtime/game/notation.hpp"

namespace vecgame {

// The game that has the machine's outcome for every n >= 1; docs/encodings.md says why.
// Throws Error if the game would be too large.
Game encode_with_referee(const Machine& machine, Encoding encoding);

}  // namespace vecgame
