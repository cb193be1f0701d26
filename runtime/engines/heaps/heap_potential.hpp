// The potential of a heap game: a weighted sum of the heaps that every tuple lowers. If there is
// one, play ends, and each heap has a bound.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include <vecgame/box.hpp>

#include "runtime/game/weights.hpp"

namespace vecgame {

// Past this, even heaps of one token do not fit in memory.
inline constexpr std::size_t max_heaps = 40;

struct HeapPotential {
  Weights weights;            // positive and small
  Position reach;             // play from the box takes no heap above this
  std::vector<Tuple> tuples;  // those that can be played within the reach
};

// Null if there is no potential, or a heap may pass max_entry.
std::optional<HeapPotential> find_heap_potential(const Game& game, const Box& box,
                                                 const Budget& budget);

}  // namespace vecgame
