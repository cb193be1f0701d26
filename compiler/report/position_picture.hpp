// Positions and the moves between them, as DOT.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "runtime/game/notation.hpp"
#include "runtime/play/advisor.hpp"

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

// Draws the positions nearest to the starts, at most `max_nodes` of them.
PositionPicture draw_positions(const NamedGame& named, Advisor& advisor,
                               const std::vector<Position>& starts, Moves moves,
                               std::size_t max_nodes);

}  // namespace vecgame
