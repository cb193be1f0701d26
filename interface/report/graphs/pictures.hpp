// The kinds of graph that are drawn. Each is defined in a file of its own.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "compiler/machine/machine.hpp"
#include "compiler/syntax/routines.hpp"
#include "interface/report/graphs/diagram.hpp"
#include "runtime/base/source.hpp"
#include "runtime/game/position_graph.hpp"
#include "runtime/proof/automata/automaton.hpp"

namespace vecgame {

// The states and rules in DOT. Nothing is shown by colour alone.
std::string machine_graph(const Machine& machine, const GraphLimits& limits = {});

// A structured program in DOT: each function apart, with its statements as they stand in `source`,
// from which the routines were read. Throws Error if that takes more than `max_shapes`.
std::string flowchart(const syntax::Routines& routines, const Source& source,
                      std::size_t max_shapes, const GraphLimits& limits);

// The smallest automaton of the winning inputs, as DOT.
std::string draw_winning_inputs(const Automaton& automaton, bool misere, const GraphLimits& limits);

// What to reserve for an arrow, without its label, in a list that may double.
inline constexpr std::size_t bytes_per_arrow = 2 * sizeof(Diagram::Arrow);

// Positions and the moves between them, in DOT. The starts come first among the nodes. Throws Error
// if there are too many arrows, and OutOfReach if the picture does not fit the budget.
std::string draw_positions(const Game& game, const std::vector<PositionGraph::Node>& nodes,
                           const std::vector<Outcome>& outcomes, std::size_t start_count,
                           bool hides_cheats, const GraphLimits& limits);

}  // namespace vecgame
