// Walks the positions that lie in a row of a layout.
#include <algorithm>
#include <cassert>
#include <span>

#include "runtime/base/rounding.hpp"
#include "runtime/engines/heaps/layout.hpp"

namespace vecgame {

struct Layout::Walk {
  Range lanes;
  const std::vector<Range>& ranges;
  const std::function<void(const LaneRun&)>& visit;
};

namespace {

// The values in `range` that a digit may have, in a lane that starts at `start` and is in `lanes`.
Range digits_within(Range range, Range lanes, std::int64_t start, std::int64_t stride) {
  return {std::max(range.first, floor_divide(lanes.first - start, stride)),
          std::min(range.last, floor_divide(lanes.last - start, stride))};
}

// What a heap adds to the index of a position in the box. Outside the box it stays small.
std::int64_t offset_in(Range range, std::int64_t value) {
  return std::clamp(value, range.first, range.last) - range.first;
}

}  // namespace

void Layout::for_each_run(std::int64_t level, WordSpan span, const std::vector<Range>& ranges,
                          const std::function<void(const LaneRun&)>& visit) const {
  const Walk walk{{64 * span.first, 64 * span.last - 1}, ranges, visit};
  if (shape_ == Shape::folded) return walk_last_digit(walk, 0, {-level * 64 * words_});
  if (shape_ == Shape::slanted) return walk_digits(walk, 1, level, {});
  if (!meets(level, ranges)) return;
  LaneRun start{};
  for (const std::size_t heap : std::span(heaps_).first(pivots_))
    start.index += offset_in(box_.ranges()[heap], pivot_at(level, heap)) * index_strides_[heap];
  walk_digits(walk, pivots_, 0, start);
}

// `rest` is what the greater digits have left of the level.
void Layout::walk_digits(const Walk& walk, std::size_t digit, std::int64_t rest,
                         LaneRun start) const {
  if (digit + 1 == heaps_.size()) return walk_last_digit(walk, rest, start);
  const std::size_t heap = heaps_[digit];
  const auto [first, last] =
      digits_within(walk.ranges[heap], walk.lanes, start.lane, strides_[heap]);
  for (std::int64_t value = first; value <= last && weights_[heap] * value <= rest; ++value) {
    walk_digits(
        walk, digit + 1, rest - weights_[heap] * value,
        {.lane = start.lane + value * strides_[heap],
         .index = start.index + offset_in(box_.ranges()[heap], value) * index_strides_[heap]});
  }
}

void Layout::walk_last_digit(const Walk& walk, std::int64_t rest, LaneRun start) const {
  const std::size_t heap = heaps_.back();
  const std::size_t pivot = heaps_[0];
  auto [first, last] = digits_within(walk.ranges[heap], walk.lanes, start.lane, 1);
  std::int64_t pivot_value = rest;
  std::int64_t pivot_step = 0;
  if (const Range allowed = walk.ranges[pivot]; shape_ == Shape::slanted) {
    const std::int64_t weight = weights_[heap];
    first = std::max(first, ceiling_divide(rest - weights_[pivot] * allowed.last, weight));
    last = std::min(last, floor_divide(rest - weights_[pivot] * allowed.first, weight));
    // The pivot must come out whole.
    const std::int64_t last_tried = std::min(last, first + lane_step_ - 1);
    while (first <= last_tried && (rest - weight * first) % weights_[pivot] != 0) ++first;
    if (first > last_tried) return;
    pivot_value = (rest - weight * first) / weights_[pivot];
    pivot_step = weight / (weights_[pivot] / lane_step_);
  }
  if (first > last) return;
  LaneRun run{start.lane + first, lane_step_, (last - first) / lane_step_ + 1, start.index, 0};
  // Each heap's share of the first index, and of the step to the next.
  const auto add = [&](std::size_t added, std::int64_t value, std::int64_t step) {
    const Range range = box_.ranges()[added];
    run.index += offset_in(range, value) * index_strides_[added];
    run.index_step +=
        (offset_in(range, value + step) - offset_in(range, value)) * index_strides_[added];
  };
  add(heap, first, lane_step_);
  if (shape_ == Shape::slanted) add(pivot, pivot_value, -pivot_step);
  assert(walk.lanes.first <= run.lane && run.last_lane() <= walk.lanes.last);
  walk.visit(run);
}

std::uint64_t Layout::count_positions(Range levels) const {
  levels = {std::max(levels.first, levels_.first), std::min(levels.last, levels_.last)};
  if (levels.first > levels.last) return 0;
  std::uint64_t count = 0;
  if (shape_ == Shape::upright) {
    for (std::int64_t level = levels.first; level <= levels.last; ++level)
      count += meets(level, box_.ranges()) ? 1 : 0;
    return count * positions_per_level();
  }
  for (std::int64_t level = levels.first; level <= levels.last; ++level)
    for_each_run(level, {0, words_}, box_.ranges(),
                 [&](const LaneRun& run) { count += run.count; });
  return count;
}

}  // namespace vecgame
