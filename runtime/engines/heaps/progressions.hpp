// Finds the arithmetic progressions among tuples, in whatever order those were written.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include <vecgame/game.hpp>

#include "runtime/base/budget.hpp"

namespace vecgame {

// Shorter progressions are as quick to sweep tuple by tuple.
inline constexpr std::int64_t shortest_progression = 24;

// The tuples first + j * step, for j from 0 to count - 1. No entry of the step has the sign
// opposite to that of `first`, so once a term is illegal, all the later ones are.
struct Progression {
  Tuple first;
  Tuple step;
  std::int64_t count;
  // Whether the next term takes more than a heap can hold. It may then be taken to go on for ever.
  bool is_open;

  std::int64_t entry(std::int64_t term, std::size_t heap) const {
    return first[heap] + term * step[heap];
  }
};

// Each move is a single tuple, or a term of one or more progressions.
struct HeapMoves {
  std::vector<Tuple> singles;
  std::vector<Progression> progressions;
  std::size_t count = 0;
};

// Keeps the tuples that can be played while no heap passes its reach. Throws OutOfReach.
HeapMoves find_progressions(const std::vector<Tuple>& tuples, const Position& reach,
                            const Budget& budget);

}  // namespace vecgame
