// Sweeps a box of a heap game in stages, and counts its positions or hands them out in order.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "runtime/engines/heaps/bit_rows.hpp"
#include "runtime/engines/heaps/heap_plan.hpp"
#include "runtime/engines/heaps/number_rows.hpp"

namespace vecgame {

// One sweep either counts or gives cells. Each call throws OutOfReach at a limit.
template <class Rows>
class HeapSweep {
 public:
  using Cell = typename Rows::Cell;

  // Only tests pass a wavefront.
  HeapSweep(const HeapPlan& plan, PeriodMode mode, const Budget& budget, unsigned threads,
            std::optional<Wavefront> wavefront = std::nullopt);

  // Takes a further stage, and returns how many of its positions have each value. Of outcomes, the
  // losses come first, then the wins, and then any draws. Null when there is none left.
  std::optional<std::vector<std::uint64_t>> count_stage();

  // One or more cells, from this index of the box on. The index may not be less than in the last
  // call.
  std::span<const Cell> cells_from(std::uint64_t index);

 private:
  void start();
  Range next_stage(std::int64_t last_level, std::int64_t most_levels);
  void open_window(std::uint64_t first, std::uint64_t count);
  void fill_window(Range levels, const std::vector<Range>& ranges);
  void read_next_levels();
  void read_slices(std::uint64_t index);

  const HeapPlan& plan_;
  const Layout& layout_;
  PeriodMode mode_;
  Budget budget_;
  unsigned threads_;
  Wavefront wavefront_;
  std::optional<Rows> rows_;
  std::int64_t level_ = 0;  // the first that is not computed

  Reservation window_memory_;
  std::vector<Cell> window_;
  std::uint64_t window_first_ = 0;
};

extern template class HeapSweep<BitRows>;
extern template class HeapSweep<NumberRows>;

}  // namespace vecgame
