#include "runtime/engines/heaps/layout.hpp"

#include <cassert>
#include <cmath>
#include <limits>
#include <numeric>
#include <utility>

#include "runtime/base/rounding.hpp"

namespace vecgame {
namespace {

constexpr std::int64_t block_lanes = 64 * block;

// These keep sums of levels and of lanes far from overflow, and lanes exact as doubles.
constexpr double max_level = 2e18;
constexpr double max_lanes = 1e12;

// A folded row is long beside its longest step, so that carrying its end over costs little.
constexpr std::int64_t least_folded_lanes = 1 << 19;

std::int64_t words_for(std::int64_t lanes) {
  return ceiling_divide(lanes, block_lanes) * block;
}

std::int64_t sum_by(const std::vector<std::int64_t>& factors, const Tuple& values) {
  return std::inner_product(factors.begin(), factors.end(), values.begin(), std::int64_t{0});
}

bool includes(const std::vector<Range>& outer, const std::vector<Range>& inner) {
  return std::ranges::equal(outer, inner, std::less_equal{}, &Range::first, &Range::first);
}

}  // namespace

Layout::Layout(Shape shape, std::vector<std::size_t> heaps, const HeapPotential& potential, Box box)
    : shape_(shape),
      heaps_(std::move(heaps)),
      potential_(&potential),
      box_(std::move(box)),
      weights_(potential.reach.size()),
      strides_(weights_),
      index_strides_(weights_) {
  for (const std::size_t heap : heaps_)
    weights_[heap] = shape == Shape::slanted ? potential.weights[heap] : 0;
  if (shape == Shape::upright) weights_[heaps_[0]] = 1;
  if (const std::int64_t pivot = weights_[heaps_[0]]; shape == Shape::slanted)
    lane_step_ = pivot / std::gcd(pivot, weights_[heaps_.back()]);
  std::int64_t stride = 1;
  for (std::size_t heap = index_strides_.size(); heap-- > 0;) {
    index_strides_[heap] = stride;
    stride *= box_.ranges()[heap].last - box_.ranges()[heap].first + 1;
  }
}

std::optional<Layout> Layout::make(Shape shape, std::vector<std::size_t> heaps,
                                   const HeapPotential& potential, const Box& box) {
  Layout layout(shape, std::move(heaps), potential, box);
  double top_level = 0;
  for (const std::size_t heap : layout.heaps_)
    top_level +=
        static_cast<double>(layout.weights_[heap]) * static_cast<double>(potential.reach[heap]);
  if (top_level > max_level || !layout.set_strides() || !layout.set_steps()) return std::nullopt;
  const Position low = box.at(0);
  const Position high = box.at(box.size() - 1);
  layout.top_level_ = layout.level_of(potential.reach);
  layout.levels_ = {layout.level_of(low), layout.level_of(high)};
  layout.lanes_ = {sum_by(layout.strides_, low), sum_by(layout.strides_, high)};
  return layout;
}

bool Layout::set_strides() {
  std::int64_t lanes = 1;
  for (std::size_t digit = heaps_.size(); digit-- > (shape_ == Shape::folded ? 0 : 1);) {
    const std::size_t heap = heaps_[digit];
    std::int64_t spare = 0;
    for (const Tuple& tuple : potential_->tuples) spare = std::max(spare, std::abs(tuple[heap]));
    std::int64_t values = potential_->reach[heap] + 1;
    if (shape_ == Shape::folded) values = std::min(values, std::max(least_folded_lanes, 2 * spare));
    // The greatest digit has the guards for its room.
    if (digit > 1) values += spare;
    if (static_cast<double>(lanes) * static_cast<double>(values) > max_lanes) return false;
    strides_[heap] = lanes;
    lanes *= values;
  }
  words_ = words_for(lanes);
  return true;
}

bool Layout::set_steps() {
  constexpr double endless = std::numeric_limits<double>::infinity();
  least_drift_ = endless;
  most_drift_ = -endless;
  for (const Tuple& tuple : potential_->tuples) {
    const LaneStep step{-sum_by(weights_, tuple), sum_by(strides_, tuple)};
    if (step.drop < 0 || (step.drop == 0 && step.shift >= 0)) return false;
    steps_.push_back(step);
    deepest_drop_ = std::max(deepest_drop_, step.drop);
    guard_words_ = std::max(guard_words_, words_for(std::abs(step.shift)));
    has_inner_steps_ = has_inner_steps_ || step.drop == 0;
    if (step.drop == 0) continue;
    const double drift = static_cast<double>(step.shift) / static_cast<double>(step.drop);
    least_drift_ = std::min(least_drift_, drift);
    most_drift_ = std::max(most_drift_, drift);
  }
  if (deepest_drop_ == 0) least_drift_ = most_drift_ = 0;
  guard_words_ += block;
  return true;
}

std::vector<Range> Layout::region() const {
  std::vector<Range> ranges;
  ranges.reserve(potential_->reach.size());
  for (const std::int64_t reach : potential_->reach) ranges.push_back({0, reach});
  return ranges;
}

std::vector<std::vector<Range>> Layout::movable_boxes(const Budget& budget) const {
  std::vector<std::vector<Range>> boxes;
  for (const Tuple& tuple : potential_->tuples) {
    budget.check();
    std::vector<Range> ranges = region();
    for (std::size_t i = 0; i < tuple.size(); ++i)
      ranges[i].first = std::max<std::int64_t>(0, -tuple[i]);
    if (std::ranges::any_of(boxes, [&](const auto& box) { return includes(box, ranges); }))
      continue;
    std::erase_if(boxes, [&](const auto& box) { return includes(ranges, box); });
    boxes.push_back(std::move(ranges));
  }
  return boxes;
}

std::int64_t Layout::runs_per_row() const {
  return heaps_.size() > 2 ? 64 * words_ / strides_[heaps_[heaps_.size() - 2]] : 1;
}

std::int64_t Layout::level_of(const Position& position) const {
  return shape_ == Shape::folded ? position[heaps_[0]] / (64 * words_) : sum_by(weights_, position);
}

bool Layout::keeps_order() const {
  std::vector<std::size_t> varying = heaps_;
  std::erase_if(varying, [&](std::size_t heap) {
    return box_.ranges()[heap].first == box_.ranges()[heap].last;
  });
  return varying.size() < 2 || (shape_ == Shape::upright && std::ranges::is_sorted(varying));
}

WordSpan Layout::needed(std::int64_t level) const {
  if (shape_ == Shape::folded)
    return {0, std::min(words_, words_for(lanes_.last + 1 - level * 64 * words_))};
  // The cone of play, with a margin for rounding.
  const auto nearest = static_cast<double>(std::max<std::int64_t>(0, levels_.first - level));
  const auto farthest = static_cast<double>(levels_.last - level);
  const auto lane_at = [&](std::int64_t start, double drift) {
    return static_cast<std::int64_t>(
        std::clamp(static_cast<double>(start) + drift, 0.0, 64 * static_cast<double>(words_)));
  };
  std::int64_t first =
      lane_at(lanes_.first, std::min(least_drift_ * nearest, least_drift_ * farthest) - 2);
  if (has_inner_steps_) first = 0;
  std::int64_t end =
      lane_at(lanes_.last, std::max(most_drift_ * nearest, most_drift_ * farthest) + 3);
  // In slanted rows, the greatest digit can weigh neither more than the level, nor much less.
  if (const std::size_t heap = heaps_[1]; shape_ == Shape::slanted) {
    const std::int64_t reach = potential_->reach[heap];
    const std::int64_t least = reach - std::min(reach, (top_level_ - level) / weights_[heap]);
    first = std::max(first, least * strides_[heap]);
    end = std::min(end, (std::min(reach, level / weights_[heap]) + 1) * strides_[heap]);
  }
  return {first / block_lanes * block, words_for(end)};
}

struct Layout::Walk {
  Range lanes;
  const std::vector<Range>& ranges;
  const std::function<void(const LaneRun&)>& visit;
};

void Layout::for_each_run(std::int64_t level, WordSpan span, const std::vector<Range>& ranges,
                          const std::function<void(const LaneRun&)>& visit) const {
  const Walk walk{{64 * span.first, 64 * span.last - 1}, ranges, visit};
  if (shape_ == Shape::folded) return walk_last_digit(walk, 0, {-level * 64 * words_});
  walk_digits(walk, 1, level, {});
}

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
  } else if (shape_ == Shape::upright && (rest < allowed.first || rest > allowed.last)) {
    return;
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
  if (shape_ != Shape::folded) add(pivot, pivot_value, -pivot_step);
  assert(walk.lanes.first <= run.lane && run.last_lane() <= walk.lanes.last);
  walk.visit(run);
}

std::uint64_t Layout::count_positions(Range levels) const {
  levels = {std::max(levels.first, levels_.first), std::min(levels.last, levels_.last)};
  if (levels.first > levels.last) return 0;
  if (shape_ == Shape::upright)
    return box_.size() / (levels_.last - levels_.first + 1) * (levels.last - levels.first + 1);
  std::uint64_t count = 0;
  for (std::int64_t level = levels.first; level <= levels.last; ++level)
    for_each_run(level, {0, words_}, box_.ranges(),
                 [&](const LaneRun& run) { count += run.count; });
  return count;
}

}  // namespace vecgame
