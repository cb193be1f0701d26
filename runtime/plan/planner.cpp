#include "runtime/plan/planner.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "runtime/plan/draft.hpp"

namespace vecgame {
namespace {

// Planning is a bet, so each attempt is kept to a fraction of a second.
constexpr std::uint64_t max_sample_work = 300'000;
constexpr std::uint64_t max_sample_bytes = std::uint64_t{64} << 20;
constexpr std::size_t max_sample_starts = 20'000;
constexpr std::size_t max_planes = 4'000;
constexpr std::size_t max_planned_tuples = 20'000;
// Keeps every potential far from overflow.
constexpr std::int64_t max_planned_entry = 1 << 20;

constexpr std::int64_t least_sample = 16;
constexpr std::uint64_t thorough = 20'000;

// Raises `peaks` to each coordinate's greatest value in best play from a root.
void raise_peaks(const Strategy& strategy, PositionGraph::NodeNumber root, Position& peaks,
                 std::vector<bool>& is_seen) {
  for (NodeNumbers pending{root}; !pending.empty();) {
    const auto number = pending.back();
    pending.pop_back();
    if (is_seen[number]) continue;
    is_seen[number] = true;
    const PositionGraph::Node& node = strategy.graph().nodes()[number];
    for (std::size_t i = 0; i < peaks.size(); ++i) peaks[i] = std::max(peaks[i], node.position[i]);
    if (node.outcome == Outcome::win && !node.edges.empty()) {
      pending.push_back(strategy.best_edges(number).front().target);
    } else {
      for (const auto& edge : node.edges) pending.push_back(edge.target);
    }
  }
}

// The counters are the coordinates whose peak rises each time the sample doubles.
std::vector<std::size_t> find_counters(const Strategy& strategy, const NodeNumbers& roots,
                                       const std::vector<std::size_t>& varying, std::int64_t size) {
  const auto& nodes = strategy.graph().nodes();
  std::vector<bool> is_seen(nodes.size());
  std::vector<Position> peaks;
  Position peak(nodes[0].position.size());
  for (const std::int64_t bound : {size / 4, size / 2, size}) {
    for (const auto root : roots) {
      const auto is_within = [&](std::size_t i) { return nodes[root].position[i] <= bound; };
      if (std::ranges::all_of(varying, is_within)) raise_peaks(strategy, root, peak, is_seen);
    }
    peaks.push_back(peak);
  }
  std::vector<std::size_t> counters;
  for (std::size_t i = 0; i < peak.size(); ++i) {
    const bool grows = peaks[0][i] < peaks[1][i] && peaks[1][i] < peaks[2][i];
    if (grows || std::ranges::binary_search(varying, i)) counters.push_back(i);
  }
  return counters;
}

}  // namespace

Planner::Planner(const MoveIndex& index, const Box& box, const Limits& limits, bool misere)
    : index_(index),
      misere_(misere),
      ranges_(box.ranges()),
      limits_(limits),
      attempts_{{4, thorough}, {8, 0}, {2, thorough}, {1, thorough}, {4, 0}, {2, 0}, {1, 0}} {
  limits_.max_positions = max_sample_work;
  limits_.memory = std::min(limits.memory, max_sample_bytes);
  for (std::size_t i = 0; i < ranges_.size(); ++i) {
    if (i == 0 || ranges_[i].first < ranges_[i].last) varying_.push_back(i);
  }
  const std::vector<Tuple>& tuples = index.game().tuples();
  const auto is_huge = [](const Tuple& tuple) {
    return std::ranges::any_of(tuple,
                               [](auto entry) { return std::abs(entry) > max_planned_entry; });
  };
  if (tuples.size() > max_planned_tuples || std::ranges::any_of(tuples, is_huge)) {
    give_up(fmt::format("a plan takes at most {} tuples, with entries up to {}", max_planned_tuples,
                        max_planned_entry));
  }
}

std::optional<Plan> Planner::next() {
  while (ready_.empty() && !attempts_.empty()) {
    const Attempt attempt = attempts_.back();
    attempts_.pop_back();
    try_attempt(attempt);
  }
  if (ready_.empty()) return std::nullopt;
  Plan plan = std::move(ready_.back());
  ready_.pop_back();
  return plan;
}

void Planner::give_up(std::string obstacle) {
  if (obstacle_.empty()) obstacle_ = std::move(obstacle);
  attempts_.clear();
}

// Empty if it would be too large.
std::vector<Position> Planner::sample(std::int64_t size) const {
  std::vector<Range> ranges = ranges_;
  std::size_t count = 1;
  for (const std::size_t i : varying_) {
    ranges[i] = {0, size};
    count *= size + 1;
    if (count > max_sample_starts) return {};
  }
  return Box(index_.game(), ranges).all();
}

void Planner::try_attempt(const Attempt& attempt) {
  std::int64_t size = least_sample;
  for (const std::size_t i : varying_) size = std::max(size, 4 * index_.greatest_need(i));
  size *= attempt.scale;
  const std::vector<Position> starts = sample(size);

  Search search(index_, limits_, misere_);
  Strategy strategy(search, attempt.thorough_positions);
  const auto is_solved = [&](const Position& start) {
    return search.solve(start) != Outcome::undecided && search.work().positions <= max_sample_work;
  };
  if (starts.empty() || !std::ranges::all_of(starts, is_solved) ||
      strategy.cover(starts) != Limit::none) {
    const std::string obstacle = "the small inputs are too costly to make a plan from";
    if (attempt.thorough_positions == 0) give_up(obstacle);
    return;
  }
  NodeNumbers roots;
  for (const Position& start : starts) {
    if (const auto root = strategy.graph().find(start)) roots.push_back(*root);
  }
  if (roots.empty()) return give_up("every small input is a draw");

  const std::vector<std::size_t> counters = find_counters(strategy, roots, varying_, size);
  if (counters.size() > max_counters) {
    obstacle_ = fmt::format("{} coordinates grow with the input, and a plan takes at most {}",
                            counters.size(), max_counters);
    // One too many may be a coordinate that is slow to reach its bound.
    if (counters.size() > max_counters + 1 && attempt.scale > 1) attempts_.clear();
    return;
  }
  // Telling small values of a counter apart breaks the false cycles that guards make.
  for (std::int64_t threshold = 1; threshold <= size / 4; threshold *= 2) {
    const Draft draft(index_.game(), strategy, roots, counters, threshold);
    if (draft.plane_count() > max_planes || limits_.expired() != Limit::none) break;
    if (auto lean = draft.finish(false)) {
      ready_ = {*draft.finish(true), std::move(*lean)};
      obstacle_.clear();
      return;
    }
  }
  obstacle_ = "no potential was found: no weighted sum of the counters falls during best play";
}

}  // namespace vecgame
