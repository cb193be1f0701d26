// Generalises the winning strategies of small positions into a plan.
#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <tuple>
#include <vector>

#include <boost/unordered/unordered_flat_map.hpp>

#include "runtime/engines/plan/plan.hpp"
#include "runtime/engines/plan/potential.hpp"
#include "runtime/engines/search/strategy.hpp"

namespace vecgame {

using NodeNumbers = std::vector<PositionGraph::NodeNumber>;

class Draft {
 public:
  // Takes a plane for each cell that best play from `roots` meets, and an edge for each move that
  // it makes.
  Draft(const Game& game, const Strategy& strategy, const NodeNumbers& roots,
        std::vector<std::size_t> counters, std::int64_t threshold);

  std::size_t plane_count() const { return plan_.planes.size(); }

  // Null if the edges have no potential. The plan also takes the other edges of the same moves, and
  // if `generous` of all moves, where the potential allows: more edges set more bits, more slowly.
  std::optional<Plan> finish(bool generous, const Budget& budget) const;

 private:
  using Edge = std::tuple<std::size_t, Move, std::size_t>;

  std::size_t add_plane(const PositionGraph::Node& node);
  bool is_used(std::size_t plane, Move move, const PositionGraph::Node& target) const;
  std::vector<Cell> cells_after(const Cell& cell, Move move) const;
  std::vector<Step> possible_steps(std::size_t plane, bool generous) const;
  PlaneEdge plane_edge(std::size_t from, Move move, std::size_t to) const;

  const Game& game_;
  Plan plan_;  // without steps or a potential
  boost::unordered_flat_map<std::pair<Cell, bool>, std::size_t> numbers_;
  std::set<Edge> used_;
};

}  // namespace vecgame
