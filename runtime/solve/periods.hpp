// The nim-values of one heap repeat in the end.
#pragma once

#include <cstdint>

#include <vecgame/game.hpp>

#include "runtime/base/budget.hpp"

namespace vecgame {

// From heap `preperiod` on, the sequence repeats every `period` heaps. Both are the least.
struct Periodicity {
  std::uint64_t period = 0;
  std::uint64_t preperiod = 0;
};

struct Periods {
  Periodicity values;
  Periodicity outcomes;
  Limit limit = Limit::none;  // if set, the rest is unknown
};

// For a game with one coordinate, whose tuples all take. Throws Error for any other.
Periods find_periods(const Game& game, const Budget& budget);

}  // namespace vecgame
