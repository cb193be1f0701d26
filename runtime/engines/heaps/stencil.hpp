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
  void paint_upright(std::int64_t level);
  void paint(std::uint64_t* row, std::int64_t level, WordSpan span, std::size_t box);
  void paint(std::uint64_t* row, const LaneRun& run);

  const Layout& layout_;
  const Budget& budget_;
  std::vector<std::vector<Range>> boxes_;
  std::vector<CacheLine> lines_;
  std::uint64_t comb_ = 0;  // the lanes of a run in one word
  std::uint16_t runs_ = 0;

  // In upright rows a box has the same lanes at each level that it meets.
  std::int64_t level_ = -1;
  std::vector<char> meets_;
  std::vector<std::vector<std::uint64_t>> kept_;  // the lanes of each box, if they take little room
};

}  // namespace vecgame
