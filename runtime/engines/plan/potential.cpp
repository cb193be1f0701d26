#include "runtime/engines/plan/potential.hpp"

#include <algorithm>
#include <cassert>
#include <numeric>

#include "runtime/game/weights.hpp"

namespace vecgame {
namespace {

// Sweeps and tables go level by level, so larger weights would make them too slow.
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

std::vector<std::size_t> Potential::tie_order() const {
  std::vector<std::size_t> order(heights.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](std::size_t plane) { return heights[plane] % scale; });
  return order;
}

std::optional<Potential> find_potential(std::size_t counters, std::size_t planes,
                                        const std::vector<PlaneEdge>& edges, const Budget& budget) {
  assert(0 < counters && counters <= max_counters);
  // A cutting-plane method: the weights are the least that suit the cycles met so far. They either
  // suit all, or yield one more cycle.
  std::vector<Tuple> cycles;
  while (const std::optional<Weights> weights = find_weights(counters, cycles, budget)) {
    if (std::reduce(weights->begin(), weights->end()) > max_weight_sum) break;
    Potential potential{
        {}, static_cast<std::int64_t>(planes) + 1, std::vector<std::int64_t>(planes)};
    std::ranges::copy(*weights, potential.weights.begin());
    const std::optional<Point> cycle = raise_heights(potential, edges, budget);
    if (!cycle) return potential;
    cycles.emplace_back(cycle->begin(), cycle->begin() + static_cast<std::ptrdiff_t>(counters));
  }
  return std::nullopt;
}

}  // namespace vecgame
