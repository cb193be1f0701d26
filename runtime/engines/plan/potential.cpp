#include "runtime/engines/plan/potential.hpp"

#include <algorithm>

namespace vecgame {
namespace {

constexpr std::int64_t max_weight_sum = 96;

// A cycle among the edges that last raised each plane, as its net change.
std::optional<Point> find_cycle(const std::vector<const PlaneEdge*>& raised_by) {
  std::vector<std::size_t> walker(raised_by.size(), raised_by.size());
  for (std::size_t start = 0; start < raised_by.size(); ++start) {
    std::size_t plane = start;
    while (raised_by[plane] != nullptr && walker[plane] == raised_by.size()) {
      walker[plane] = start;
      plane = raised_by[plane]->to;
    }
    if (walker[plane] != start) continue;
    Point change = raised_by[plane]->change;
    for (std::size_t next = raised_by[plane]->to; next != plane; next = raised_by[next]->to) {
      change = plus(change, raised_by[next]->change);
    }
    return change;
  }
  return std::nullopt;
}

// Bellman-Ford. Either finds the heights, or returns a cycle around which the weights do not fall.
std::optional<Point> raise_heights(Potential& potential, const std::vector<PlaneEdge>& edges,
                                   const Budget& budget) {
  std::vector<const PlaneEdge*> raised_by(potential.heights.size());
  for (bool changed = true; changed;) {
    budget.charge(5.0 * static_cast<double>(edges.size()));
    budget.check();
    changed = false;
    for (const PlaneEdge& edge : edges) {
      if (potential.falls_along(edge)) continue;
      potential.heights[edge.from] =
          potential.scale * dot(potential.weights, edge.change) + potential.heights[edge.to] + 1;
      raised_by[edge.from] = &edge;
      changed = true;
    }
    if (const auto cycle = find_cycle(raised_by)) return cycle;
  }
  return std::nullopt;
}

}  // namespace

std::optional<Potential> find_potential(std::size_t counters, std::size_t planes,
                                        const std::vector<PlaneEdge>& edges, const Budget& budget) {
  // Each failure yields a cycle, which rules out most other weights without another try.
  std::vector<Point> cycles;
  const std::int64_t has_second = counters > 1 ? 1 : 0;
  const std::int64_t has_third = counters > 2 ? 1 : 0;
  for (std::int64_t sum = 1; sum <= max_weight_sum; ++sum) {
    for (std::int64_t third = has_third; third <= has_third * sum; ++third) {
      for (std::int64_t second = has_second; second <= has_second * sum; ++second) {
        const Point weights{sum - second - third, second, third};
        const auto falls = [&](const Point& cycle) { return dot(weights, cycle) < 0; };
        if (weights[0] < 1 || !std::ranges::all_of(cycles, falls)) continue;
        Potential potential{weights, static_cast<std::int64_t>(planes) + 1,
                            std::vector<std::int64_t>(planes)};
        const auto cycle = raise_heights(potential, edges, budget);
        if (!cycle) return potential;
        cycles.push_back(*cycle);
      }
    }
  }
  return std::nullopt;
}

}  // namespace vecgame
