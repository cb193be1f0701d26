#pragma once

#include <cassert>
#include <cstdint>
#include <vector>

#include "runtime/engines/plan/plan.hpp"

namespace vecgame {

// The bits of a sheet along one axis, as far as they are known. A sheet with no axis has a line of
// one point.
struct BorderLine {
  Point next;  // the first point that is not known
  std::size_t axis;
  std::int64_t next_level;
  std::int64_t size = 0;
  std::vector<std::uint64_t> words;

  std::uint64_t bit(std::int64_t index) const {
    assert(0 <= index && index < size);
    return words[static_cast<std::size_t>(index >> 6)] >> (index & 63) & 1;
  }

  // The lowest `count` of `bits`, which must not pass the end of a word. Each is `weight` levels
  // on.
  void append(std::uint64_t bits, std::int64_t count, std::int64_t weight) {
    assert(0 < count && size % 64 + count <= 64 && bits >> (count - 1) <= 1);
    if (size % 64 == 0) words.push_back(0);
    words.back() |= bits << size % 64;
    size += count;
    next[axis] += count;
    next_level += count * weight;
  }
};

// For each sheet: first the lines of small a, then those of small b.
using BorderLines = std::vector<std::vector<BorderLine>>;

}  // namespace vecgame
