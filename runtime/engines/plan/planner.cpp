#include "runtime/engines/plan/planner.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/format.h>

#include "runtime/engines/plan/draft.hpp"

namespace vecgame {
namespace {

// An attempt may well give no plan, so each is kept to a fraction of a second.
constexpr std::uint64_t max_sample_work = 300'000;
constexpr std::uint64_t max_sample_bytes = std::uint64_t{64} << 20;
constexpr std::size_t max_sample_starts = 20'000;
constexpr std::size_t max_planes = 4'000;
constexpr std::size_t max_planned_tuples = 20'000;
// Keeps every potential far from overflow.
constexpr std::int64_t max_planned_entry = 1 << 20;

constexpr double work_per_drafted_position = 500;

constexpr std::int64_t least_sample = 16;
constexpr std::uint64_t thorough_positions = 20'000;

// A larger sample meets more cells. A thorough one seeks the quickest win in each position, which
// avoids the detours that spoil a potential, but costs several times as much. The cheap and likely
// come first: beside each is how many of 324 random games first got a whole plan from it.
struct Sampling {
  std::int64_t scale;
  bool is_thorough;
};
constexpr std::array<Sampling, 6> samplings{{
    {1, false},  // 262
    {2, false},  // 43
    {4, false},  // 14
    {1, true},   // 1
    {2, true},   // 1
    {8, false},  // 3
}};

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

Planner::Planner(const MoveIndex& index, std::vector<Range> ranges, const Budget& budget,
                 bool misere)
    : index_(index),
      misere_(misere),
      is_short_of_memory_(budget.free_memory() < max_sample_bytes),
      ranges_(std::move(ranges)),
      budget_(budget.with_positions(max_sample_work).with_at_most_memory(max_sample_bytes)) {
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
  while (ready_.empty() && next_attempt_ < samplings.size()) {
    const auto [scale, is_thorough] = samplings[next_attempt_];
    try_sample(scale, is_thorough);
    ++next_attempt_;  // only now, so that an attempt which ran out of time is made again
  }
  if (ready_.empty()) return std::nullopt;
  Plan plan = std::move(ready_.back());
  ready_.pop_back();
  return plan;
}

void Planner::give_up(std::string obstacle) {
  if (obstacle_.empty()) obstacle_ = std::move(obstacle);
  next_attempt_ = samplings.size();
}

// The starts whose varying coordinates are at most `size`, or none if they would be too many.
std::vector<Position> Planner::sample(std::int64_t size) const {
  std::vector<Range> ranges = ranges_;
  std::uint64_t count = 1;
  for (const std::size_t i : varying_) {
    ranges[i] = {0, size};
    count *= size + 1;
    if (count > max_sample_starts) return {};
  }
  return Box(index_.game(), ranges).all();
}

void Planner::try_sample(std::int64_t scale, bool is_thorough) {
  std::int64_t size = least_sample;
  for (const std::size_t i : varying_) size = std::max(size, 4 * index_.greatest_need(i));
  size *= scale;
  const std::vector<Position> starts = sample(size);

  Search search(index_, budget_, misere_);
  Strategy strategy(search, is_thorough ? thorough_positions : 0);
  const auto is_solved = [&](const Position& start) {
    return search.solve(start) != Outcome::undecided && search.work().positions <= max_sample_work;
  };
  if (starts.empty() || !std::ranges::all_of(starts, is_solved) ||
      strategy.cover(starts) != Limit::none) {
    budget_.check();
    // A sample that fills its own share is too costly, but a smaller share is the caller's limit.
    if (!is_thorough && scale == 1 && search.limit() == Limit::memory && is_short_of_memory_)
      throw OutOfReach(Limit::memory);
    const std::string obstacle = "the small inputs are too costly to make a plan from";
    if (!is_thorough) give_up(obstacle);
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
    if (counters.size() > max_counters + 1 && scale > 1) next_attempt_ = samplings.size();
    return;
  }
  // Telling small values of a counter apart breaks the false cycles that guards make.
  for (std::int64_t threshold = 1; threshold <= size / 4; threshold *= 2) {
    const Draft draft(index_.game(), strategy, roots, counters, threshold);
    budget_.charge(work_per_drafted_position *
                   static_cast<double>(strategy.graph().nodes().size()));
    if (draft.plane_count() > max_planes) break;
    if (auto lean = draft.finish(false, budget_)) {
      ready_ = {*draft.finish(true, budget_), std::move(*lean)};
      obstacle_.clear();
      return;
    }
  }
  obstacle_ = "no potential was found: no weighted sum of the counters falls during best play";
}

}  // namespace vecgame
