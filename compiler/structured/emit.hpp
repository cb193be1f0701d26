#pragma once

#include <string>

#include "compiler/machine/machine.hpp"
#include "compiler/structured/flow.hpp"

namespace vecgame::flow {

// A machine in which both players carry out the graph, a step a ply. In each state the rules lead
// to one place, so nobody has a choice, and `accept` or `reject` decides.
//
// It first drains the input into a register of its own, which makes the start tuple unplayable.
Machine to_machine(const Graph& graph, std::string name);

}  // namespace vecgame::flow
