// Games whose tuples all go down under some positive weights. Play then ends, and stays near.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include <vecgame/box.hpp>

#include "runtime/base/budget.hpp"

namespace vecgame {

// Past this, even heaps of one token do not fit in memory.
inline constexpr std::size_t max_heaps = 40;

struct HeapDescent {
  std::vector<std::int64_t> weights;  // positive and small; every tuple lowers the weighted sum
  Position reach;                     // play from the box takes no heap above this
  std::vector<Tuple> tuples;          // those that can be played within the reach
};

// Null if there are no such weights, or a heap may pass max_entry.
std::optional<HeapDescent> find_descent(const Game& game, const Box& box, const Budget& budget);

}  // namespace vecgame
