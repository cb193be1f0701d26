// Tuples that are all but legal.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "runtime/game/moves.hpp"

namespace vecgame {

struct NearMiss {
  Move move;
  std::size_t coordinate;  // the only one that would go below 0
  std::int64_t lack;       // by this much
};

// In the order of the tuples.
std::vector<NearMiss> near_misses(const Game& game, const Position& position);

}  // namespace vecgame
