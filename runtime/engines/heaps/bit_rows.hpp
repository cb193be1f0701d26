// The latest rows of a layout, as bits.
//
// Bitmap 0 has the lost positions: those from which no step leads into it. For nim-values, bitmap g
// has the positions that no earlier bitmap took, and from which no step leads into bitmap g.
#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <mutex>
#include <vector>

#include <vecgame/period.hpp>

#include "runtime/engines/heaps/inner_steps.hpp"
#include "runtime/engines/heaps/stencil.hpp"
#include "runtime/engines/heaps/wavefront.hpp"

namespace vecgame {

class BitRows {
 public:
  // An outcome's letter, or a value as an unsigned char.
  using Cell = char;
  static constexpr std::size_t max_bitmaps = 256;

  // `threads` is what the wavefront was offered.
  BitRows(const Layout& layout, const Wavefront& wavefront, PeriodMode mode, const Budget& budget,
          unsigned threads);

  // The size of one bitmap.
  static double bytes(const Layout& layout, const Wavefront& wavefront);

  // Throws OutOfReach if a value needs more bitmaps than are allowed or fit.
  void compute(unsigned thread, std::int64_t level, WordSpan span);

  // Adds to counts[g] the positions of the box that are in bitmap g.
  void count(unsigned thread, std::int64_t level, WordSpan span,
             std::vector<std::uint64_t>& counts);

  // Writes a run into cells that are blank. `cells` is that of its first position.
  Cell blank() const { return mode_ == PeriodMode::values ? 0 : static_cast<Cell>(Outcome::win); }
  void read(std::int64_t level, const LaneRun& run, Cell* cells) const;

 private:
  struct alignas(64) Worker {
    Stencil open;  // the positions that may be lost
    Stencil asked;
    InnerSteps inner;
    std::vector<CacheLine> untaken;
    std::vector<ShiftedRow> sources;
  };

  std::uint64_t* row(std::size_t bitmap, std::int64_t level) const;
  void add_bitmap(std::size_t bitmap);
  void find_sources(std::int64_t level, std::vector<ShiftedRow>& sources) const;

  const Layout& layout_;
  PeriodMode mode_;
  const Budget& budget_;
  Reservation memory_;
  std::int64_t depth_;
  std::int64_t stride_;
  double bitmap_bytes_;
  double worker_bytes_;
  std::vector<LaneStep> outer_steps_;  // those that drop, with equal shifts within a word together
  std::vector<Worker> workers_;

  std::mutex adding_;
  std::atomic<std::size_t> bitmap_count_ = 0;
  mutable std::array<std::vector<CacheLine>, max_bitmaps> bitmaps_;
};

}  // namespace vecgame
