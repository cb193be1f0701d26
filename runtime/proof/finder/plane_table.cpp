#include "runtime/proof/finder/plane_table.hpp"

#include <algorithm>
#include <utility>

namespace vecgame {
namespace {

constexpr double work_per_fill = 12;

}  // namespace

PlaneTable::Layer PlaneTable::empty_layer(const Plan& plan, const Plane& plane,
                                          std::int64_t level) {
  Layer layer{plan.project(plane.cell), {1, 1, 1}};
  std::int64_t diagonal = 0;
  for (std::size_t axis = 0; axis < max_counters; ++axis) {
    if (layer.low[axis] != large) continue;
    layer.axes.push_back(axis);
    layer.low[axis] = plan.threshold;
    diagonal += plan.weights[axis];
  }
  const std::int64_t room = level - plane.offset - dot(plan.weights, layer.low);
  for (const std::size_t axis : layer.axes)
    layer.extent[axis] += std::max<std::int64_t>(room, 0) / plan.weights[axis];
  layer.side = room < 0 ? 0 : diagonal == 0 ? max_entry : plan.threshold + room / diagonal + 1;
  return layer;
}

double PlaneTable::size(const Plan& plan, std::int64_t level) {
  double size = 0;
  for (const Plane& plane : plan.planes) {
    const Layer layer = empty_layer(plan, plane, level);
    const Point& extent = layer.extent;
    const double box_a_simplex = std::array{1, 1, 2, 6}[layer.axes.size()];
    size += static_cast<double>(extent[0]) * static_cast<double>(extent[1]) *
            static_cast<double>(extent[2]) / box_a_simplex;
  }
  return size;
}

PlaneTable::PlaneTable(const Game& game, const Plan& plan, std::int64_t level, const Budget& budget)
    : plan_(plan), memory_(budget), last_level_(level) {
  memory_.require(static_cast<std::uint64_t>(size(plan, level)));
  for (const Plane& plane : plan.planes) {
    Layer& layer = layers_.emplace_back(empty_layer(plan, plane, level));
    layer.bits.resize(layer.extent[0] * layer.extent[1] * layer.extent[2]);
    for (const Step& step : plane.steps)
      layer.steps.push_back({plan.project(game.tuples()[step.move]), step.targets});
    if (!plan.misere) continue;
    Position roomy = plane.cell;
    for (const std::size_t counter : plan.counters) roomy[counter] = max_entry;
    for (const Tuple& tuple : game.tuples()) {
      if (is_legal(roomy, tuple)) layer.exits.push_back(plan.project(tuple));
    }
  }
}

void PlaneTable::fill(const Budget& budget) {
  for (; next_level_ <= last_level_; ++next_level_) {
    budget.charge(work_per_fill * static_cast<double>(std::exchange(fills_, 0)));
    budget.check();
    for (std::size_t plane = 0; plane < layers_.size(); ++plane) {
      const Layer& layer = layers_[plane];
      fill(plane, layer.axes.size(), layer.low,
           next_level_ - plan_.planes[plane].offset - dot(plan_.weights, layer.low));
    }
  }
}

// Raises the first `axes` large counters of the point in every way that adds `rest` to its
// potential.
void PlaneTable::fill(std::size_t plane, std::size_t axes, Point point, std::int64_t rest) {
  ++fills_;
  Layer& layer = layers_[plane];
  if (axes == 0) {
    if (rest == 0) layer.bits[layer.index(point)] = evaluate(plane, point);
    return;
  }
  const std::size_t axis = layer.axes[axes - 1];
  const std::int64_t weight = plan_.weights[axis];
  if (axes == 1 && rest > 0) {
    point[axis] += rest / weight;
    rest %= weight;
  }
  for (; rest >= 0; rest -= weight, ++point[axis]) fill(plane, axes - 1, point, rest);
}

bool PlaneTable::evaluate(std::size_t number, const Point& point) const {
  const Plane& plane = plan_.planes[number];
  const auto is_legal = [&](const Point& exit) { return std::ranges::min(plus(point, exit)) >= 0; };
  if (plan_.misere && std::ranges::none_of(layers_[number].exits, is_legal)) return plane.is_won;
  return plan_bit(plane.is_won, layers_[number].steps, point,
                  [&](std::size_t target, const Point& next) { return bit(target, next); });
}

bool PlaneTable::bit(std::size_t plane, const Point& point) const {
  const Layer& layer = layers_[plane];
  for (std::size_t axis = 0; axis < max_counters; ++axis) {
    if (point[axis] < layer.low[axis] || point[axis] - layer.low[axis] >= layer.extent[axis])
      return false;
  }
  return layer.bits[layer.index(point)];
}

}  // namespace vecgame
