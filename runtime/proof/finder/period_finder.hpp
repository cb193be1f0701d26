// Guesses how a game of one or two heaps repeats, and has the checker rule on the guess.
#pragma once

#include <cstdint>
#include <limits>

#include "runtime/proof/checker/verdict.hpp"

namespace vecgame {

// Proved, with a `table` that answers for every position, or else undecided, with an obstacle().
// The table grows until a period shows, the budget is spent, or it would pass `most_positions`,
// which is Limit::positions. A position takes about a nanosecond. Throws Error if the game has more
// than two coordinates.
Period prove_period(const Game& game, PeriodMode mode, const Budget& budget,
                    std::uint64_t most_positions = std::numeric_limits<std::uint64_t>::max());

}  // namespace vecgame
