// From a checked program to a machine, in three passes over a flow graph.
#pragma once

#include <string>

#include "compiler/machine/machine.hpp"
#include "compiler/structured/flow.hpp"
#include "compiler/syntax/routines.hpp"

namespace vecgame {

// The flow graph of a checked program, with every call inlined. It copies freely and gives each
// value a register of its own; the optimiser takes that back. Throws Error if it grows too large.
flow::Graph lower(const syntax::Routines& routines);

namespace flow {

// Makes the graph take fewer steps and fewer registers. It ends in the same way on every input.
void optimise(Graph& graph);

// A machine in which both players carry out the graph, a step a ply, until `accept` or `reject`
// decides. Only in the state of a choice do the rules lead to more than one place. That state must
// be its chooser's, so in a graph with choices each state belongs to one player, and the other
// passes if the turn is wrong on arrival.
//
// It first drains the input into a register of its own, which makes the start tuple unplayable.
Machine to_machine(const Graph& graph, std::string name);

// The same machine for an encoding in which the start tuple cannot be replayed. It keeps the input
// where it is, and so has one register fewer. One that has no drain is left as it is.
Machine without_drain(Machine machine);

}  // namespace flow
}  // namespace vecgame
