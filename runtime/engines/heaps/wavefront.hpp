// Shares the rows of a layout among threads.
//
// A thread takes a band of levels, and goes along it a tile at a time, behind the thread that has
// the band before. Where steps lead to the right, each row of a band also trails the one before it.
#pragma once

#include <cstdint>
#include <functional>

#include "runtime/engines/heaps/layout.hpp"

namespace vecgame {

struct Wavefront {
  // Uses as many of the threads as would have enough to do.
  static Wavefront plan(const Layout& layout, unsigned threads);

  // How many rows may be in the making at once.
  std::int64_t open_levels() const { return threads * band_levels; }

  // Calls compute(thread, level, span) over the needed part of each row, and for each span only
  // after those that its steps lead to. Throws OutOfReach at a limit.
  using Compute = std::function<void(unsigned, std::int64_t, WordSpan)>;
  void run(const Layout& layout, Range levels, const Budget& budget, const Compute& compute) const;

  unsigned threads = 1;
  std::int64_t band_levels = 1;
  std::int64_t tile_words = 1 << 12;
};

}  // namespace vecgame
