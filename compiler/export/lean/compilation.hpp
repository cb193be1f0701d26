// The theorem of Lean that a program's tuples have the outcomes of its machine.
#pragma once

#include <string>

#include <vecgame/game.hpp>

#include "compiler/machine/machine.hpp"

namespace vecgame::lean {

// The game must be the machine in the minimal encoding.
std::string write_compilation(const Machine& machine, const Game& game);

// The game must be the machine in the residue encoding.
std::string write_residue_compilation(const Machine& machine, const Game& game);

}  // namespace vecgame::lean
