// The symbols that all diagrams share. Nothing is shown by colour alone: a shape or a word repeats
// it.
#pragma once

#include <string>
#include <vector>

#include "compiler/machine/machine.hpp"
#include "interface/report/graphs/diagram.hpp"

namespace vecgame {

struct TurnSymbol {
  const char* shape;
  const char* colour;
  const char* fill;
  const char* name;  // of the shape, in a legend
  const char* mover;
};

// The symbol of a state or a position in which these players may come to move.
TurnSymbol symbol_of(ByPlayer<bool> turn);

// The line of a legend that explains the symbols of these turns, and no others.
std::string turn_legend(const std::vector<ByPlayer<bool>>& turns);

// The shape for `win`, `accept` or `reject`, and its entry in a legend.
DotAttributes ending_attributes(Ending ending, DotValue label);
std::string ending_legend(Ending ending);

}  // namespace vecgame
