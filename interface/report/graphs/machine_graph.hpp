#pragma once

#include <string>

#include "compiler/machine/machine.hpp"
#include "interface/report/graphs/graph_limits.hpp"

namespace vecgame {

// The states and rules in DOT. Nothing is shown by colour alone.
std::string machine_graph(const Machine& machine, const GraphLimits& limits = {});

}  // namespace vecgame
