// The potential of a heap game: a weighted sum of the heaps that no tuple raises. If there is
// one, each heap has a bound. If every tuple lowers it, play ends.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include <vecgame/box.hpp>

#include "runtime/engines/heaps/progressions.hpp"
#include "runtime/game/weights.hpp"

namespace vecgame {

// Past this, even heaps of one token do not fit in memory.
inline constexpr std::size_t max_heaps = 40;

struct HeapPotential {
  Weights weights;  // positive and small
  Position reach;   // play from the box takes no heap above this
  HeapMoves moves;  // those that can be played within the reach
};

// Null if there is no potential with that slope, or a heap may pass max_entry.
std::optional<HeapPotential> find_heap_potential(const Game& game, const Box& box,
                                                 const Budget& budget, Slope slope);

}  // namespace vecgame
