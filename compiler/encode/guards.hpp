#pragma once

#include "compiler/machine/machine.hpp"

namespace vecgame {

// A machine with the same outcomes and no guards: the mover claims that a guard holds, and the
// opponent wins if it does not. The given states keep their indices, and new ones follow them.
Machine lower_guards(const Machine& machine);

}  // namespace vecgame
