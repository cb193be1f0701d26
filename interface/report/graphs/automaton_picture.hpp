#pragma once

#include <string>

#include "interface/report/graphs/graph_limits.hpp"
#include "runtime/proof/checker/certificate.hpp"

namespace vecgame {

// The smallest automaton of the winning inputs, as DOT.
std::string draw_winning_inputs(const Certificate& certificate, const GraphLimits& limits);

}  // namespace vecgame
