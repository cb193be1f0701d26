// The latest rows of a layout, with a number in each lane. They serve where there are too many
// nim-values to give each a bitmap.
#pragma once

#include <cstdint>
#include <deque>
#include <vector>

#include <vecgame/period.hpp>

#include "runtime/engines/heaps/value_lines.hpp"
#include "runtime/engines/heaps/wavefront.hpp"

namespace vecgame {

// Has the same methods as BitRows, so that HeapSweep takes either. With progressions, only one
// thread may compute.
class NumberRows {
 public:
  using Cell = std::uint32_t;

  NumberRows(const Layout& layout, const Wavefront& wavefront, PeriodMode mode,
             const Budget& budget, unsigned threads);

  void compute(unsigned thread, std::int64_t level, WordSpan span);
  void count(unsigned thread, std::int64_t level, WordSpan span,
             std::vector<std::uint64_t>& counts) const;
  static Cell blank() { return 0; }
  void read(std::int64_t level, const LaneRun& run, Cell* cells) const;

 private:
  struct alignas(64) Worker {
    // A value is seen from a position if its entry has the current stamp.
    std::vector<std::uint16_t> seen;
    std::uint16_t stamp = 0;
    std::vector<std::ptrdiff_t> sources;
  };

  Cell* row(std::int64_t level) const;
  void compute(Worker& worker, std::int64_t level, std::int64_t first_lane, std::int64_t count);
  void advance_lines(std::int64_t level, std::int64_t lane);

  const Layout& layout_;
  const Budget& budget_;
  Reservation memory_;
  std::int64_t depth_;
  std::int64_t stride_;
  std::vector<Range> region_;
  std::vector<std::int64_t> inner_shifts_;
  std::deque<ValueLines> lines_;
  std::vector<const ValueSet*> sets_;  // of the lines through the current position
  std::vector<Worker> workers_;
  mutable std::vector<Cell> lanes_;  // one more than the value, so that an empty lane is 0
};

}  // namespace vecgame
