// The latest rows of a layout, with a number in each lane. They serve where there are too many
// nim-values to give each a bitmap.
#pragma once

#include <cstdint>
#include <vector>

#include <vecgame/period.hpp>

#include "runtime/engines/heaps/wavefront.hpp"

namespace vecgame {

// Has the same methods as BitRows, so that HeapSweep takes either.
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
    std::vector<char> seen;
    std::vector<std::ptrdiff_t> sources;
  };

  Cell* row(std::int64_t level) const;
  void compute(Worker& worker, Cell* first, std::int64_t step, std::int64_t count) const;

  const Layout& layout_;
  const Budget& budget_;
  Reservation memory_;
  std::int64_t depth_;
  std::int64_t stride_;
  std::vector<Range> region_;
  std::vector<std::int64_t> inner_shifts_;
  std::vector<Worker> workers_;
  mutable std::vector<Cell> lanes_;  // one more than the value, so that an empty lane is 0
};

}  // namespace vecgame
