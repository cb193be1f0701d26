#include "runtime/proof/checker/periods/proved_period.hpp"

#include <algorithm>
#include <numeric>

namespace vecgame {
namespace {

// More steps than any run has.
constexpr std::int64_t endless = 2 * max_entry;

HeapPair pair_of(Values position) {
  return {position[0], position.size() > 1 ? position[1] : 0};
}

HeapPair unit_along(std::size_t axis) {
  return axis == 0 ? HeapPair{1, 0} : HeapPair{0, 1};
}

// How many of start, start + step, ... lie in the polygon before one does not.
std::int64_t steps_inside(const Polygon& polygon, HeapPair start, HeapPair step) {
  WideInteger count = endless;
  for (const HalfPlane& side : polygon) {
    const WideInteger slack = side.slack(start);
    if (slack < 0) return 0;
    const std::int64_t loss = -dot(side.normal, step);
    if (loss > 0) count = std::min<WideInteger>(count, slack / loss + 1);
  }
  return static_cast<std::int64_t>(count);
}

}  // namespace

ProvedPeriod::ProvedPeriod(PeriodCertificate certificate, const Budget& budget)
    : certificate_(std::move(certificate)), band_memory_(budget) {
  std::uint64_t bytes = 0;
  for (const std::string& text : certificate_.band) bytes += text.size();
  band_memory_.require(bytes);
  if (certificate_.game.dimension() == 1) {
    one_heap_ = check_one_heap(certificate_, budget);
    far_ = {{1, 0}, certificate_.preperiod};
    return;
  }
  two_heaps_ = check_two_heaps(certificate_, budget);
  far_ = {certificate_.weights, levels()};
  for (std::size_t i = 0; i < certificate_.rays.size(); ++i) {
    regions_.push_back(region_of(certificate_, i));
    regions_.back().push_back({certificate_.weights, certificate_.first_level});
  }
}

std::uint64_t ProvedPeriod::positions() const {
  return one_heap_ ? one_heap_->size() : two_heaps_->size();
}

std::int64_t ProvedPeriod::levels() const {
  return one_heap_ ? static_cast<std::int64_t>(one_heap_->size()) : two_heaps_->levels();
}

std::uint32_t ProvedPeriod::value(Values position) const {
  return value_at(pair_of(position));
}

std::uint32_t ProvedPeriod::value_at(HeapPair position) const {
  if (one_heap_) {
    const std::int64_t start = certificate_.preperiod;
    const std::int64_t heap =
        position.x < levels() ? position.x : start + (position.x - start) % certificate_.period;
    return (*one_heap_)[heap];
  }
  while (is_far(position)) position = nearer(position);
  return two_heaps_->at(position);
}

// Goes back along the ray that leads lowest. From inside a sector that ends at a border, and from
// there the next step follows the border down to the table. Some region holds every far position.
HeapPair ProvedPeriod::nearer(HeapPair position) const {
  HeapPair lowest = position;
  for (std::size_t i = 0; i < regions_.size(); ++i) {
    const HeapPair back = -certificate_.rays[i];
    const HeapPair landing = position + steps_inside(regions_[i], position, back) * back;
    if (far_.slack(landing) < far_.slack(lowest)) lowest = landing;
  }
  return lowest;
}

ProvedPeriod::Stretch ProvedPeriod::stretch_from(HeapPair position, HeapPair step) const {
  const auto stretch = [](std::int64_t length, std::int64_t period) {
    return Stretch{static_cast<std::uint64_t>(length), static_cast<std::uint64_t>(period)};
  };
  if (!is_far(position)) {
    const std::int64_t length = steps_inside({far_.complement()}, position, step);
    return stretch(length, length);
  }
  if (one_heap_) return stretch(endless, certificate_.period);
  const std::vector<HeapPair>& rays = certificate_.rays;
  // Once in the region of its own axis, a run stays there.
  const std::size_t own = step.x == 1 ? 0 : rays.size() - 1;
  if (contains(regions_[own], position)) return stretch(endless, dot(rays[own], step));
  // A sector is closed under adding either ray, so its values depend only on the position modulo
  // the lattice of the two.
  for (std::size_t i = 1; i < rays.size(); ++i) {
    const std::int64_t length = std::min(steps_inside(regions_[i - 1], position, step),
                                         steps_inside(regions_[i], position, step));
    if (length == 0) continue;
    const std::int64_t area = cross(rays[i - 1], rays[i]);
    return stretch(length, area / std::gcd(cross(rays[i - 1], step), cross(rays[i], step)));
  }
  return {1, 1};
}

void ProvedPeriod::read_run(Values first, std::size_t axis, std::span<std::uint32_t> values) const {
  const HeapPair step = unit_along(axis);
  for (HeapPair position = pair_of(first); !values.empty();) {
    const Stretch stretch = stretch_from(position, step);
    const auto length =
        static_cast<std::size_t>(std::min<std::uint64_t>(stretch.length, values.size()));
    std::size_t known = 0;
    for (; known < length && known < stretch.period; ++known)
      values[known] = value_at(position + static_cast<std::int64_t>(known) * step);
    for (; known < length; known *= 2)
      std::copy_n(values.data(), std::min(known, length - known), &values[known]);
    position = position + static_cast<std::int64_t>(length) * step;
    values = values.subspan(length);
  }
}

void ProvedPeriod::count_run(Values first, std::size_t axis, std::uint64_t length,
                             std::vector<std::uint64_t>& counts, const Budget& budget) const {
  const HeapPair step = unit_along(axis);
  for (HeapPair position = pair_of(first); length > 0;) {
    const auto [most, period] = stretch_from(position, step);
    const std::uint64_t taken = std::min(most, length);
    for (std::uint64_t i = 0; i < std::min(period, taken); ++i) {
      if (i % 1024 == 0) budget.check();
      const std::size_t found = value_at(position + static_cast<std::int64_t>(i) * step);
      if (found >= counts.size()) counts.resize(found + 1);
      counts[found] += (taken - 1 - i) / period + 1;
    }
    position = position + static_cast<std::int64_t>(taken) * step;
    length -= taken;
  }
}

// From max_border on, the x axis lies beyond the table and in the region of the first ray.
std::int64_t ProvedPeriod::input_like(const BigInt& input) const {
  const std::int64_t start = one_heap_ ? certificate_.preperiod : max_border;
  const std::int64_t period = one_heap_ ? certificate_.period : certificate_.rays[0].x;
  return static_cast<std::int64_t>(input < start ? input : start + (input - start) % period);
}

}  // namespace vecgame
