#pragma once

#include <string>

#include "compiler/machine/machine.hpp"
#include "interface/report/graphs/graph_limits.hpp"

namespace vecgame {

// The states and rules in DOT. Whatever colour tells, a shape or a line style tells too.
std::string machine_graph(const Machine& machine, const GraphLimits& limits = {});

}  // namespace vecgame
