// Finds how to win, since the search only says who does.
//
// On a cycle, moving to any lost position is not enough: play might never end. So the winning moves
// and all replies are gathered in a graph, where each position has a distance from the end.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "runtime/engines/search/search.hpp"
#include "runtime/game/position_graph.hpp"

namespace vecgame {

class Strategy {
 public:
  // In at most the first `thorough_positions` won positions, every move is solved to find the
  // quickest win. In the others, only the winning moves that the search happens to know are
  // compared. The loser is taken to play `shunned` only when there is no other move.
  Strategy(Search& search, std::uint64_t thorough_positions,
           std::optional<Move> shunned = std::nullopt);

  // Gathers the play from each start that is won or lost. Returns the limit that stopped it.
  Limit cover(const std::vector<Position>& starts);

  const PositionGraph& graph() const { return graph_; }

  // The winner's quickest moves or the loser's slowest, in the order of the tuples.
  std::vector<PositionGraph::Edge> best_edges(PositionGraph::NodeNumber number) const;

 private:
  std::vector<Move> winning_moves(const Position& position, const std::vector<Move>& legal);

  Search& search_;
  std::uint64_t thorough_positions_;
  std::optional<Move> shunned_;
  PositionGraph graph_;
  Reservation memory_;
  PositionGraph::NodeNumber expanded_ = 0;
  std::vector<bool> is_won_;  // for each node
};

}  // namespace vecgame
