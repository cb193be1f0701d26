// The first half of a solution: the game of states, its tuples, and why they are the same game.
#pragma once

#include "compiler/export/solution/document.hpp"
#include "compiler/export/solution/names.hpp"
#include "runtime/game/notation.hpp"

namespace vecgame {

void write_state_game(Document& document, const Machine& machine, const Induction& induction);

// Throws OutOfReach unless the codes and tuples have the form that the argument relies on.
void write_referee(Document& document, const Machine& machine, const Game& game);

}  // namespace vecgame
