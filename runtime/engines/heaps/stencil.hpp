// The lanes of a row whose positions lie in some boxes, as bits.
#pragma once

#include <cstdint>
#include <vector>

#include "runtime/engines/heaps/layout.hpp"

namespace vecgame {

// Each thread has its own.
class Stencil {
 public:
  Stencil(const Layout& layout, std::vector<std::vector<Range>> boxes, const Budget& budget);

  // The row's first word. Only the span is right, and only until the next call.
  const std::uint64_t* at(std::int64_t level, WordSpan span);

 private:
  std::uint64_t* words() { return reinterpret_cast<std::uint64_t*>(lines_.data()); }
  void paint(std::int64_t level, WordSpan span);
  void paint(const LaneRun& run);

  const Layout& layout_;
  const Budget& budget_;
  std::vector<std::vector<Range>> boxes_;
  std::vector<CacheLine> lines_;
  std::uint64_t comb_ = 0;  // the lanes of a run in one word
  std::uint16_t runs_ = 0;
  Range painted_{0, -1};  // upright rows are the same at all these levels
};

}  // namespace vecgame
