#include "runtime/engines/plan/draft.hpp"

#include <algorithm>
#include <utility>

namespace vecgame {
namespace {

// Turns heights into offsets, and puts the planes in the order that breaks ties.
Plan ordered(Plan plan, const Potential& potential) {
  const std::vector<std::size_t> order = potential.tie_order();
  std::vector<std::size_t> place(order.size());
  std::vector<Plane> planes;
  for (const std::size_t number : order) {
    place[number] = planes.size();
    planes.push_back(std::move(plan.planes[number]));
    planes.back().offset = potential.offset_of(number);
  }
  for (Plane& plane : planes) {
    for (Step& step : plane.steps) {
      for (std::size_t& target : step.targets) target = place[target];
    }
  }
  plan.weights = potential.weights;
  plan.planes = std::move(planes);
  return plan;
}

}  // namespace

Draft::Draft(const Game& game, const Strategy& strategy, const NodeNumbers& roots,
             std::vector<std::size_t> counters, std::int64_t threshold)
    : game_(game), plan_{std::move(counters), threshold, strategy.graph().is_misere()} {
  const auto& nodes = strategy.graph().nodes();
  std::vector<bool> is_seen(nodes.size());
  for (NodeNumbers pending = roots; !pending.empty();) {
    const auto number = pending.back();
    pending.pop_back();
    if (is_seen[number]) continue;
    is_seen[number] = true;
    const std::size_t plane = add_plane(nodes[number]);
    std::vector<PositionGraph::Edge> edges = nodes[number].edges;
    if (nodes[number].outcome == Outcome::win && !edges.empty()) {
      // One winning move is enough, and one that the plan has already costs nothing.
      const auto best = strategy.best_edges(number);
      const auto used = std::ranges::find_if(
          best, [&](const auto& edge) { return is_used(plane, edge.move, nodes[edge.target]); });
      edges = {used != best.end() ? *used : best.front()};
    }
    for (const auto [move, target] : edges) {
      used_.emplace(plane, move, add_plane(nodes[target]));
      pending.push_back(target);
    }
  }
}

std::size_t Draft::add_plane(const PositionGraph::Node& node) {
  Plane plane{plan_.cell_of(node.position), node.outcome == Outcome::win};
  const auto [entry, is_new] = numbers_.try_emplace({plane.cell, plane.is_won}, plane_count());
  if (is_new) plan_.planes.push_back(std::move(plane));
  return entry->second;
}

bool Draft::is_used(std::size_t plane, Move move, const PositionGraph::Node& target) const {
  const auto found = numbers_.find({plan_.cell_of(target.position), false});
  return found != numbers_.end() && used_.contains({plane, move, found->second});
}

// Empty if the move is illegal everywhere in the cell.
std::vector<Cell> Draft::cells_after(const Cell& cell, Move move) const {
  const Tuple& tuple = game_.tuples()[move];
  Position moved(cell.size());
  for (std::size_t i = 0; i < cell.size(); ++i) {
    moved[i] = cell[i] == large ? plan_.threshold : cell[i] + tuple[i];
    if (moved[i] < 0) return {};
  }
  std::vector<Cell> cells{plan_.cell_of(moved)};
  for (const std::size_t counter : plan_.counters) {
    if (cell[counter] != large) continue;
    const std::size_t count = cells.size();
    const std::int64_t least = std::max<std::int64_t>(0, plan_.threshold + tuple[counter]);
    for (std::int64_t value = least; value < plan_.threshold; ++value) {
      for (std::size_t i = 0; i < count; ++i) cells.emplace_back(Cell(cells[i]))[counter] = value;
    }
  }
  return cells;
}

std::vector<Step> Draft::possible_steps(std::size_t plane, bool generous) const {
  const bool is_won = plan_.planes[plane].is_won;
  std::vector<Step> steps;
  for (Move move = 0; move < game_.tuples().size(); ++move) {
    const bool is_played =
        used_.lower_bound({plane, move, 0}) != used_.lower_bound({plane, move + 1, 0});
    if (is_won && !generous && !is_played) continue;
    const std::vector<Cell> cells = cells_after(plan_.planes[plane].cell, move);
    Step step{move};
    for (const Cell& cell : cells) {
      const auto found = numbers_.find({cell, !is_won});
      if (found != numbers_.end()) step.targets.push_back(found->second);
    }
    step.is_covered = step.targets.size() == cells.size();
    if (!cells.empty()) steps.push_back(std::move(step));
  }
  return steps;
}

PlaneEdge Draft::plane_edge(std::size_t from, Move move, std::size_t to) const {
  return {from, to, plan_.project(game_.tuples()[move])};
}

std::optional<Plan> Draft::finish(bool generous, const Budget& budget) const {
  Plan plan = plan_;
  std::vector<PlaneEdge> needed;
  std::vector<PlaneEdge> wanted;
  needed.reserve(used_.size());
  for (const auto& [from, move, to] : used_) needed.push_back(plane_edge(from, move, to));
  for (std::size_t from = 0; from < plane_count(); ++from) {
    budget.check();
    plan.planes[from].steps = possible_steps(from, generous);
    for (const Step& step : plan.planes[from].steps) {
      for (const std::size_t to : step.targets) wanted.push_back(plane_edge(from, step.move, to));
    }
  }
  auto potential = find_potential(plan.counters.size(), plane_count(), wanted, budget);
  if (!potential) potential = find_potential(plan.counters.size(), plane_count(), needed, budget);
  if (!potential) return std::nullopt;

  for (std::size_t from = 0; from < plane_count(); ++from) {
    Plane& plane = plan.planes[from];
    for (Step& step : plane.steps) {
      const auto rises = [&](std::size_t to) {
        return !potential->falls_along(plane_edge(from, step.move, to));
      };
      if (std::erase_if(step.targets, rises) > 0) step.is_covered = false;
    }
    if (plane.is_won) std::erase_if(plane.steps, [](auto& step) { return step.targets.empty(); });
  }
  return ordered(std::move(plan), *potential);
}

}  // namespace vecgame
