#pragma once

#include <string>

#include "interface/report/graphs/graph_limits.hpp"
#include "runtime/proof/automata/automaton.hpp"

namespace vecgame {

// The smallest automaton of the winning inputs, as DOT.
std::string draw_winning_inputs(const Automaton& automaton, bool misere, const GraphLimits& limits);

}  // namespace vecgame
