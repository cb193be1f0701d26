// Positions and the moves between them, as DOT.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "interface/report/graphs/diagram.hpp"
#include "runtime/game/position_graph.hpp"

namespace vecgame {

// What to reserve for an arrow, without its label, in a list that may double.
inline constexpr std::size_t bytes_per_arrow = 2 * sizeof(Diagram::Arrow);

struct SolvedPositions {
  const std::vector<PositionGraph::Node>& nodes;  // the starts come first
  const std::vector<Outcome>& outcomes;
  std::size_t start_count;
};

// Throws Error if there are too many arrows, and OutOfReach if the picture does not fit the budget.
std::string draw_positions(const Game& game, const SolvedPositions& positions,
                           const GraphLimits& limits);

}  // namespace vecgame
