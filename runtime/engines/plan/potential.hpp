// Finds a potential for a graph of planes: a quantity that falls along every edge.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "runtime/base/budget.hpp"
#include "runtime/engines/plan/plan.hpp"

namespace vecgame {

struct PlaneEdge {
  std::size_t from;
  std::size_t to;
  Point change;
};

// The potential of a point in a plane is scale * (weights . point) + heights[plane].
// The scale exceeds the number of planes, so the weights need only fall around each cycle.
struct Potential {
  Point weights;
  std::int64_t scale;
  std::vector<std::int64_t> heights;

  bool falls_along(const PlaneEdge& edge) const {
    return scale * dot(weights, edge.change) + heights[edge.to] < heights[edge.from];
  }

  // Without the scale, the potential is weights . point + offset. No edge raises that, and an edge
  // that keeps it leads to a plane that comes earlier in tie_order().
  std::int64_t offset_of(std::size_t plane) const { return heights[plane] / scale; }
  std::vector<std::size_t> tie_order() const;
};

// The potential whose positive weights have the least sum, or null if that would pass 96.
std::optional<Potential> find_potential(std::size_t counters, std::size_t planes,
                                        const std::vector<PlaneEdge>& edges, const Budget& budget);

}  // namespace vecgame
