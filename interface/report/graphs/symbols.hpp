// What means the same in every diagram. Whatever colour tells, a shape or a word tells too.
#pragma once

#include <string>
#include <vector>

#include "compiler/machine/machine.hpp"
#include "interface/report/graphs/dot.hpp"

namespace vecgame {

struct TurnSymbol {
  const char* shape;
  const char* colour;
  const char* fill;
  const char* name;  // of the shape, in a legend
  const char* mover;
};

// For a place where these players may come to move.
TurnSymbol symbol_of(ByPlayer<bool> turn);

// One line, on the symbols of just these turns.
std::string turn_legend(const std::vector<ByPlayer<bool>>& turns);

// `win`, `accept` or `reject`.
DotWriter::Attributes ending_look(Ending ending, DotWriter::Value label);
std::string ending_legend(Ending ending);

}  // namespace vecgame
