#include "runtime/engines/heaps/rings.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

namespace vecgame {

// Neighbouring rows share a guard. An odd number of cache lines keeps the rows from competing for
// the same cache sets.
Rings::Rings(const Layout& layout, std::int64_t open_levels)
    : layout_(layout),
      guard_(layout.guard_words()),
      stride_(((layout.words() + guard_) / block | 1) * block),
      rings_(1) {
  for (const LaneStep& step : layout.steps()) {
    if (step.drop > 0) rings_[0].reads.push_back({0, step});
  }
  for (const LaneProgression& progression : layout.progressions()) {
    if (progression.step.drop > 0) add(progression);
  }
  for (Ring& ring : rings_) {
    // The kernel shifts neighbours with equal shifts together.
    std::ranges::stable_sort(ring.reads, {}, [](const Read& read) { return read.step.shift & 63; });
    for (const auto& [source, step] : ring.reads)
      rings_[source].depth = std::max(rings_[source].depth, step.drop);
  }
  for (std::size_t ring = 0; ring < rings_.size(); ++ring) {
    rings_[ring].depth += open_levels;
    // Rings that deep are never allocated, so their places need only not overflow.
    if (ring > 0)
      rings_[ring].first_row =
          std::min(rings_[ring - 1].first_row + rings_[ring - 1].depth, max_entry);
  }
}

void Rings::add(const LaneProgression& progression) {
  if (progression.is_open) {
    const std::size_t ring = rings_.size();
    rings_.push_back({{{0, {}}, {ring, progression.step}}});
    return rings_[0].reads.push_back({ring, progression.first});
  }
  constexpr std::int64_t fan = 4;
  std::size_t ring = 0;
  std::int64_t width = 1;  // how many terms that ring covers
  for (; 2 * fan * width < progression.count; width *= fan, ring = rings_.size() - 1) {
    std::vector<Read>& reads = rings_.emplace_back().reads;
    for (std::int64_t i = 0; i < fan; ++i) reads.push_back({ring, progression.steps(i * width)});
  }
  for (std::int64_t term = 0; term < progression.count; term += width)
    rings_[0].reads.push_back({ring, progression.term(std::min(term, progression.count - width))});
}

std::size_t Rings::reads() const {
  std::size_t count = 0;
  for (const Ring& ring : rings_) count += ring.reads.size();
  return count;
}

double Rings::words() const {
  const auto rows = static_cast<double>(rings_.back().first_row + rings_.back().depth);
  return rows * static_cast<double>(stride_) + static_cast<double>(guard_);
}

void Rings::find_sources(std::size_t ring, std::int64_t level,
                         std::vector<ShiftedRow>& sources) const {
  const std::uint64_t pivots = layout_.packed_pivots(level);
  const std::ptrdiff_t own = row(ring, level);
  // Most reads are of one ring, so this saves a division for each.
  std::size_t latest = rings_.size();
  std::int64_t slot = 0;
  sources.clear();
  for (const auto& [source, step] : rings_[ring].reads) {
    if (step.drop > level || !layout_.allows(pivots, step)) continue;
    const auto& [reads, depth, first_row] = rings_[source];
    assert(step.drop < depth && std::abs(step.shift >> 6) < guard_);
    if (std::exchange(latest, source) != source) slot = level % depth;
    const std::int64_t rows = first_row + slot - step.drop + (step.drop > slot ? depth : 0);
    sources.push_back(shifted_by(64 * (guard_ + rows * stride_ - own) + step.shift));
  }
}

}  // namespace vecgame
