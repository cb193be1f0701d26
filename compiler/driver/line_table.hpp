#pragma once

#include "runtime/analysis/explain.hpp"
#include "runtime/game/notation.hpp"

namespace vecgame {

// Prints a line of play, a ply a row, with its loops folded, and how it ends.
void print_line(const NamedGame& named, Advisor& advisor, const Line& line);

}  // namespace vecgame
