// A part of the game, listed position by position and solved backwards from its ends.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include <boost/unordered/unordered_flat_map.hpp>

#include "runtime/base/budget.hpp"
#include "runtime/game/moves.hpp"
#include "runtime/game/values.hpp"

namespace vecgame {

class PositionGraph {
 public:
  using NodeNumber = std::uint32_t;

  struct Edge {
    Move move;
    NodeNumber target;
  };

  struct Node {
    Position position;
    std::vector<Edge> edges;
    bool has_all_moves = false;
    // Set by settle(), from the listed edges alone: never a draw.
    Outcome outcome = Outcome::undecided;
    // To the end, when the winner hurries and the loser stalls.
    std::uint32_t plies = 0;
  };

  PositionGraph(const Game& game, bool misere) : game_(game), misere_(misere) {}

  bool is_misere() const { return misere_; }
  const std::vector<Node>& nodes() const { return nodes_; }
  std::optional<NodeNumber> find(const Position& position) const;
  std::uint64_t bytes() const;

  // Nodes are numbered in order of arrival, so going through the numbers is breadth first.
  NodeNumber add(Position position);

  // Lists some legal moves of a node, and adds the positions that they lead to.
  void expand(NodeNumber number, const std::vector<Move>& moves, bool are_all_moves);

  // The same, where the edges are given.
  void expand(NodeNumber number, std::vector<Edge> edges, bool are_all_moves);

  void settle();

 private:
  const Game& game_;
  bool misere_;
  std::vector<Node> nodes_;
  // The keys point into the nodes' positions, whose buffers never move.
  boost::unordered_flat_map<Values, NodeNumber, SameValues, SameValues> numbers_;
  std::size_t edge_count_ = 0;
};

// All moves of the positions nearest to the starts, until there are `limit` positions or more,
// the graph takes `bytes`, or the time is up.
PositionGraph explore(const MoveIndex& index, const std::vector<Position>& starts, bool misere,
                      std::uint64_t limit, std::uint64_t bytes, const Budget& budget);

}  // namespace vecgame
