// Positions and the moves between them, as DOT.
#pragma once

#include <cstddef>
#include <string>

#include "interface/report/graphs/graph_limits.hpp"
#include "interface/report/output/starts.hpp"
#include "runtime/game/notation.hpp"

namespace vecgame {

enum class Moves {
  all,
  strategy,  // the winner's best move, every reply, and the moves that keep a draw
};

struct PositionPicture {
  std::string dot;
  bool is_cut = false;        // the node limit left moves out
  bool is_undecided = false;  // some outcome, or some winner's move, is not known
};

// Draws the `nodes` positions nearest to the starts, of which there are no more than that. Throws
// Error if they have too many arrows. If the budget runs out, outcomes are left undecided, and if
// even the picture does not fit, it throws OutOfReach.
PositionPicture draw_positions(const NamedGame& named, const Starts& starts, bool misere,
                               Moves moves, std::size_t nodes, const GraphLimits& limits);

}  // namespace vecgame
