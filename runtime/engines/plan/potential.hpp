// Finds a quantity that falls along every edge of a graph of planes.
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

// The rank of a point is scale * (weights . point) + heights[plane], and falls along every edge.
// The scale exceeds the number of planes, so the weights need only fall around each cycle.
struct Potential {
  Point weights;
  std::int64_t scale;
  std::vector<std::int64_t> heights;

  bool falls_along(const PlaneEdge& edge) const {
    return scale * dot(weights, edge.change) + heights[edge.to] < heights[edge.from];
  }
};

// The smallest positive weights that serve, if any up to a few dozen do.
std::optional<Potential> find_potential(std::size_t counters, std::size_t planes,
                                        const std::vector<PlaneEdge>& edges, const Budget& budget);

}  // namespace vecgame
