// The latest rows of a layout, as bits.
//
// Bitmap 0 has the lost positions: those from which no step leads into it. For nim-values, bitmap g
// has the positions that no earlier bitmap took, and from which no step leads into bitmap g. With
// cycles, bitmap 1 has the positions that are not won: the lost and the drawn.
#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <mutex>
#include <optional>
#include <vector>

#include <vecgame/period.hpp>

#include "runtime/engines/heaps/cyclic_steps.hpp"
#include "runtime/engines/heaps/inner_steps.hpp"
#include "runtime/engines/heaps/rings.hpp"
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

  // The size of the bitmaps for outcomes.
  static double bytes(const Layout& layout, const Rings& rings);
  // What each thread needs beside them.
  static double worker_bytes(const Layout& layout);

  // Whether these rows can hold nim-values, at least until those grow too large.
  static bool suits_values(const Layout& layout) {
    return layout.shape() != Layout::Shape::folded || layout.progressions().empty();
  }

  // Throws OutOfReach if a value needs more bitmaps than are allowed or fit.
  void compute(unsigned thread, std::int64_t level, WordSpan span);

  // Adds to counts[g] the positions of the box that are in bitmap g. The thread must have just
  // computed the span.
  void count(unsigned thread, std::int64_t level, WordSpan span,
             std::vector<std::uint64_t>& counts);

  // Writes a run into cells that are blank. `cells` is that of its first position.
  Cell blank() const { return mode_ == PeriodMode::values ? 0 : static_cast<Cell>(Outcome::win); }
  void read(std::int64_t level, const LaneRun& run, Cell* cells) const;

 private:
  struct alignas(64) Worker {
    Stencil open;  // the positions that may be lost
    Stencil asked;
    std::optional<Stencil> region;  // if that differs, and progressions need it
    InnerSteps inner;
    std::vector<CacheLine> scratch;
    std::vector<ShiftedRow> sources;
    // The span that was computed last has no loss, and nothing else to count.
    bool is_empty = false;
  };

  std::uint64_t* row(std::size_t bitmap, std::int64_t level, std::size_t ring = 0) const;
  void add_bitmap(std::size_t bitmap);
  void settle_in_order(Worker& worker, std::int64_t level, WordSpan span,
                       const std::uint64_t* open);
  void settle_cycles(Worker& worker, std::int64_t level, WordSpan span, const std::uint64_t* open);

  const Layout& layout_;
  PeriodMode mode_;
  const Budget& budget_;
  Reservation memory_;
  Rings rings_;
  double worker_bytes_;
  std::optional<CyclicSteps> cycles_;
  std::vector<Worker> workers_;

  std::mutex adding_;
  std::atomic<std::size_t> bitmap_count_ = 0;
  mutable std::array<std::vector<CacheLine>, max_bitmaps> bitmaps_;
};

}  // namespace vecgame
