#include "runtime/engines/heaps/layout.hpp"

#include <bit>
#include <cassert>
#include <cmath>
#include <limits>
#include <numeric>
#include <span>
#include <utility>

#include "runtime/base/rounding.hpp"

namespace vecgame {
namespace {

constexpr std::int64_t block_lanes = 64 * block;

// These keep sums of levels and of lanes far from overflow, and lanes exact as doubles.
constexpr std::int64_t max_level = 2 * max_entry;
constexpr double max_lanes = 1e12;

// A folded row is long beside its longest step, so that carrying its end over costs little.
constexpr std::int64_t least_folded_lanes = 1 << 19;

std::int64_t words_for(std::int64_t lanes) {
  return ceiling_divide(lanes, block_lanes) * block;
}

std::int64_t sum_by(const std::vector<std::int64_t>& factors, const Tuple& values) {
  return std::inner_product(factors.begin(), factors.end(), values.begin(), std::int64_t{0});
}

// The bits that a packed pivot takes, under its borrow bit.
int packed_width(std::int64_t reach) {
  return static_cast<int>(std::bit_width(static_cast<std::uint64_t>(reach)));
}

bool includes(const std::vector<Range>& outer, const std::vector<Range>& inner) {
  return std::ranges::equal(outer, inner, std::less_equal{}, &Range::first, &Range::first);
}

}  // namespace

Layout::Layout(const Form& form, const HeapPotential& potential, Box box)
    : shape_(form.shape),
      heaps_(form.heaps),
      pivots_(form.pivots),
      keeps_progressions_(form.keeps_progressions),
      potential_(&potential),
      box_(std::move(box)),
      weights_(potential.reach.size()),
      strides_(weights_),
      index_strides_(weights_) {
  assert(pivots_ == 1 ||
         (shape_ == Shape::upright && pivots_ < heaps_.size() && !keeps_progressions_));
  std::int64_t stride = 1;
  for (std::size_t heap = index_strides_.size(); heap-- > 0;) {
    index_strides_[heap] = stride;
    stride *= box_.ranges()[heap].last - box_.ranges()[heap].first + 1;
  }
}

std::optional<Layout> Layout::make(const Form& form, const HeapPotential& potential,
                                   const Box& box) {
  Layout layout(form, potential, box);
  if (!layout.set_weights() || !layout.set_strides() || !layout.set_steps()) return std::nullopt;
  const Position low = box.at(0);
  const Position high = box.at(box.size() - 1);
  layout.top_level_ = layout.level_of(potential.reach);
  layout.levels_ = {layout.level_of(low), layout.level_of(high)};
  layout.lanes_ = {sum_by(layout.strides_, low), sum_by(layout.strides_, high)};
  return layout;
}

bool Layout::set_weights() {
  const Position& reach = potential_->reach;
  if (shape_ == Shape::slanted) {
    for (const std::size_t heap : heaps_) weights_[heap] = potential_->weights[heap];
    const std::int64_t pivot = weights_[heaps_[0]];
    lane_step_ = pivot / std::gcd(pivot, weights_[heaps_.back()]);
    return weighted_sum(weights_, reach) <= max_level;
  }
  std::int64_t levels = 1;
  int bits = 0;
  for (std::size_t pivot = pivots_; shape_ == Shape::upright && pivot-- > 0;) {
    const std::size_t heap = heaps_[pivot];
    bits += packed_width(reach[heap]) + 1;
    if (bits > 61) return false;  // which also keeps the levels below max_level
    if (pivots_ > 1) borrow_bits_ |= std::uint64_t{1} << (bits - 1);
    weights_[heap] = levels;
    levels *= reach[heap] + 1;
  }
  return true;
}

// How many of the first terms are steps of their own. The rest make a LaneProgression.
std::int64_t Layout::single_terms(const Progression& progression) const {
  const auto& [first, step, count, is_open] = progression;
  if (!keeps_progressions_) return count;
  if (shape_ == Shape::folded) {
    const std::int64_t missing = 64 + first[heaps_[0]];
    return std::clamp<std::int64_t>(ceiling_divide(missing, -step[heaps_[0]]), 0, count);
  }
  if (sum_by(weights_, step) >= 0 || sum_by(weights_, first) > 0) return count;
  return sum_by(weights_, first) == 0 ? 1 : 0;
}

bool Layout::set_strides() {
  std::int64_t lanes = 1;
  for (std::size_t digit = heaps_.size(); digit-- > (shape_ == Shape::folded ? 0 : pivots_);) {
    const std::size_t heap = heaps_[digit];
    std::int64_t spare = 0;
    for (const Tuple& tuple : potential_->moves.singles)
      spare = std::max(spare, std::abs(tuple[heap]));
    for (const Progression& progression : potential_->moves.progressions) {
      // No step of the progression goes further than this term.
      const std::int64_t singles = single_terms(progression);
      const std::int64_t term = singles == progression.count ? singles - 1
                                : progression.is_open        ? singles + 1
                                                             : progression.count;
      spare = std::max(spare, std::abs(progression.entry(term, heap)));
    }
    std::int64_t values = potential_->reach[heap] + 1;
    if (shape_ == Shape::folded) values = std::min(values, std::max(least_folded_lanes, 2 * spare));
    // The greatest digit has the guards for its room.
    if (digit > pivots_) values += spare;
    if (static_cast<double>(lanes) * static_cast<double>(values) > max_lanes) return false;
    strides_[heap] = lanes;
    lanes *= values;
  }
  words_ = words_for(lanes);
  return true;
}

LaneStep Layout::step_of(const Tuple& tuple) const {
  LaneStep step{-sum_by(weights_, tuple), sum_by(strides_, tuple)};
  for (std::size_t pivot = 0; pivots_ > 1 && pivot < pivots_; ++pivot) {
    step.needs <<= packed_width(potential_->reach[heaps_[pivot]]) + 1;
    step.needs += std::max<std::int64_t>(0, -tuple[heaps_[pivot]]);
  }
  return step;
}

bool Layout::set_steps() {
  for (const Tuple& tuple : potential_->moves.singles) steps_.push_back(step_of(tuple));
  for (const Progression& progression : potential_->moves.progressions) {
    const std::int64_t singles = single_terms(progression);
    Tuple term = progression.first;
    for (std::int64_t index = 0; index < singles; ++index) {
      steps_.push_back(step_of(term));
      std::ranges::transform(term, progression.step, term.begin(), std::plus{});
    }
    if (singles == progression.count) continue;
    progressions_.push_back({step_of(term), step_of(progression.step), progression.count - singles,
                             progression.is_open});
  }
  least_drift_ = std::numeric_limits<double>::infinity();
  most_drift_ = -least_drift_;
  for (const LaneStep& step : steps_) {
    // An inner step has no level at which to be left out, so it must leave the pivots alone.
    if (step.drop < 0 || (step.drop == 0 && step.needs != 0)) return false;
    has_cycles_ = has_cycles_ || (step.drop == 0 && step.shift >= 0);
    make_room_for(step);
  }
  for (const LaneProgression& progression : progressions_) {
    const std::int64_t count = progression.is_open ? 1 : progression.count;
    make_room_for(progression.first);
    make_room_for(progression.steps(count));
    make_room_for(progression.term(count));
  }
  if (deepest_drop_ == 0) least_drift_ = most_drift_ = 0;
  guard_words_ += block;
  return !has_cycles_ || shape_ == Shape::slanted;
}

void Layout::make_room_for(const LaneStep& step) {
  deepest_drop_ = std::max(deepest_drop_, step.drop);
  guard_words_ = std::max(guard_words_, words_for(std::abs(step.shift)));
  has_inner_steps_ = has_inner_steps_ || step.drop == 0;
  if (step.drop == 0) return;
  greatest_lead_ = std::max(greatest_lead_, step.shift);
  const double drift = static_cast<double>(step.shift) / static_cast<double>(step.drop);
  least_drift_ = std::min(least_drift_, drift);
  most_drift_ = std::max(most_drift_, drift);
}

std::int64_t Layout::pivot_at(std::int64_t level, std::size_t heap) const {
  return pivots_ == 1 ? level : level / weights_[heap] % (potential_->reach[heap] + 1);
}

std::uint64_t Layout::packed_pivots(std::int64_t level) const {
  std::uint64_t packed = 0;
  for (std::size_t pivot = 0; pivots_ > 1 && pivot < pivots_; ++pivot) {
    packed <<= packed_width(potential_->reach[heaps_[pivot]]) + 1;
    packed += pivot_at(level, heaps_[pivot]);
  }
  return packed | borrow_bits_;
}

bool Layout::meets(std::int64_t level, const std::vector<Range>& ranges) const {
  assert(shape_ == Shape::upright);
  return std::ranges::all_of(std::span(heaps_).first(pivots_), [&](std::size_t heap) {
    const auto [first, last] = ranges[heap];
    if (first == 0 && last == potential_->reach[heap]) return true;
    const std::int64_t value = pivot_at(level, heap);
    return first <= value && value <= last;
  });
}

std::uint64_t Layout::positions_per_level() const {
  if (shape_ != Shape::upright) return box_.size() / (levels_.last - levels_.first + 1) + 1;
  std::uint64_t count = 1;
  for (std::size_t digit = pivots_; digit < heaps_.size(); ++digit)
    count *= box_.ranges()[heaps_[digit]].last - box_.ranges()[heaps_[digit]].first + 1;
  return count;
}

std::vector<Range> Layout::region() const {
  std::vector<Range> ranges;
  ranges.reserve(potential_->reach.size());
  for (const std::int64_t reach : potential_->reach) ranges.push_back({0, reach});
  return ranges;
}

std::vector<std::vector<Range>> Layout::movable_boxes(const Budget& budget) const {
  std::vector<std::vector<Range>> boxes;
  std::vector<Tuple> tuples = potential_->moves.singles;
  for (const Progression& progression : potential_->moves.progressions)
    tuples.push_back(progression.first);
  for (const Tuple& tuple : tuples) {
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
  return heaps_.size() > pivots_ + 1 ? 64 * words_ / strides_[heaps_[heaps_.size() - 2]] : 1;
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
  if (has_cycles_) end = 64 * words_;
  // In slanted rows, the greatest digit can weigh neither more than the level, nor much less. A
  // progression also looks a step beyond the reach, and must not find an old row there.
  if (const std::size_t heap = heaps_[1]; shape_ == Shape::slanted) {
    const std::int64_t reach = potential_->reach[heap];
    const std::int64_t least = reach - std::min(reach, (top_level_ - level) / weights_[heap]);
    first =
        std::max(first, least * strides_[heap] - (progressions_.empty() ? 0 : 64 * guard_words_));
    end = std::min(end, (std::min(reach, level / weights_[heap]) + 1) * strides_[heap]);
  }
  return {first / block_lanes * block, words_for(end)};
}

}  // namespace vecgame
