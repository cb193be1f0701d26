// The rows that a bitmap keeps, as rings in which each new row replaces the oldest.
//
// Ring 0 is the bitmap itself. The others are running ORs of it along the progressions. For an open
// progression with the step d, one ring does:
//
//     R(q) = bitmap(q) | R(q + d)
//
// For a bounded one, each further ring covers four times as many terms as the last, and a few
// overlapping reads of the widest cover the whole progression.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "runtime/engines/heaps/layout.hpp"

namespace vecgame {

class Rings {
 public:
  // Each ring keeps `open_levels` rows beyond those that are read.
  Rings(const Layout& layout, std::int64_t open_levels);

  std::size_t size() const { return rings_.size(); }
  // How many shifted rows are read at each level, for all the rings.
  std::size_t reads() const;
  double words() const;

  // Where a row starts, in words.
  std::ptrdiff_t row(std::size_t ring, std::int64_t level) const {
    return static_cast<std::ptrdiff_t>(
        guard_ + (rings_[ring].first_row + level % rings_[ring].depth) * stride_);
  }

  // The rows whose OR is this row, as offsets from it. For ring 0, it is the rows of earlier levels
  // that its positions can move to.
  void find_sources(std::size_t ring, std::int64_t level, std::vector<ShiftedRow>& sources) const;

 private:
  struct Read {
    std::size_t ring;
    LaneStep step;
  };

  struct Ring {
    std::vector<Read> reads;
    std::int64_t depth = 0;
    std::int64_t first_row = 0;
  };

  void add(const LaneProgression& progression);

  const Layout& layout_;
  std::int64_t guard_;
  std::int64_t stride_;
  std::vector<Ring> rings_;
};

}  // namespace vecgame
