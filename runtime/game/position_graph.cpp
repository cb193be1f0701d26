#include "runtime/game/position_graph.hpp"

#include <numeric>
#include <utility>

namespace vecgame {

std::optional<PositionGraph::NodeNumber> PositionGraph::find(const Position& position) const {
  const auto found = numbers_.find(position);
  return found != numbers_.end() ? std::optional(found->second) : std::nullopt;
}

// With what settle() borrows, and room for the containers to double.
std::uint64_t PositionGraph::bytes() const {
  return std::uint64_t{nodes_.size()} *
             (4 * sizeof(Node) + game_.dimension() * sizeof(std::int64_t)) +
         edge_count_ * 2 * sizeof(Edge);
}

PositionGraph::NodeNumber PositionGraph::add(Position position) {
  const auto [entry, is_new] =
      numbers_.try_emplace(position, static_cast<NodeNumber>(nodes_.size()));
  if (is_new) nodes_.push_back({std::move(position)});
  return entry->second;
}

void PositionGraph::expand(NodeNumber number, const std::vector<Move>& moves, bool are_all_moves) {
  if (is_too_large(nodes_[number].position)) return;
  std::vector<Edge> edges;
  edges.reserve(moves.size());
  for (const Move move : moves) {
    edges.push_back({move, add(after(nodes_[number].position, game_.tuples()[move]))});
  }
  expand(number, std::move(edges), are_all_moves);
}

void PositionGraph::expand(NodeNumber number, std::vector<Edge> edges, bool are_all_moves) {
  edge_count_ += edges.size();
  nodes_[number].edges = std::move(edges);
  nodes_[number].has_all_moves = are_all_moves;
}

// Nodes are settled in order of plies, so a win takes its nearest lost child and a loss its
// farthest won one.
void PositionGraph::settle() {
  std::vector<std::size_t> first_parent(nodes_.size() + 1);
  for (const Node& node : nodes_) {
    for (const Edge& edge : node.edges) ++first_parent[edge.target];
  }
  std::partial_sum(first_parent.begin(), first_parent.end(), first_parent.begin());
  std::vector<NodeNumber> parents(first_parent.back());
  std::vector<std::size_t> unwon_children;
  std::vector<NodeNumber> settled;
  for (NodeNumber number = 0; number < nodes_.size(); ++number) {
    Node& node = nodes_[number];
    for (const Edge& edge : node.edges) parents[--first_parent[edge.target]] = number;
    unwon_children.push_back(node.edges.size() + (node.has_all_moves ? 0 : 1));
    node.outcome = Outcome::undecided;
    if (unwon_children.back() == 0) {
      node.outcome = misere_ ? Outcome::win : Outcome::loss;
      settled.push_back(number);
    }
  }
  for (std::size_t next = 0; next < settled.size(); ++next) {
    const NodeNumber number = settled[next];
    const Node& child = nodes_[number];
    for (std::size_t i = first_parent[number]; i < first_parent[number + 1]; ++i) {
      Node& parent = nodes_[parents[i]];
      if (parent.outcome != Outcome::undecided) continue;
      if (child.outcome == Outcome::win && --unwon_children[parents[i]] > 0) continue;
      parent.outcome = child.outcome == Outcome::win ? Outcome::loss : Outcome::win;
      parent.plies = child.plies + 1;
      settled.push_back(parents[i]);
    }
  }
}

PositionGraph explore(const MoveIndex& index, const std::vector<Position>& starts, bool misere,
                      std::uint64_t limit, std::uint64_t bytes, const Budget& budget) {
  PositionGraph graph(index.game(), misere);
  for (const Position& start : starts) graph.add(start);
  for (PositionGraph::NodeNumber next = 0;
       next < graph.nodes().size() && graph.nodes().size() < limit; ++next) {
    if (graph.bytes() > bytes || budget.expired() != Limit::none) break;
    graph.expand(next, index.legal_moves(graph.nodes()[next].position), true);
    budget.charge(300.0 * static_cast<double>(graph.nodes()[next].edges.size() + 1));
  }
  return graph;
}

}  // namespace vecgame
