// A solver that shares no code with the engines, to judge them by.
#pragma once

#include <cstddef>
#include <random>

#include <vecgame/game.hpp>

namespace vecgame::testing {

// Lists positions breadth first, up to `bound` of them, and works backwards from the ends. The
// answer is exact, or undecided if it depends on a position that was not listed.
Outcome naive_outcome(const Game& game, const Position& start, std::size_t bound = 3000,
                      bool misere = false);

// The same for (n, 0, ..., 0).
Outcome naive_outcome(const Game& game, std::int64_t n, std::size_t bound = 3000);

// From `low` to `high`, both included, and the same with every standard library.
int pick(std::mt19937& random, int low, int high);

// Small tuples, of which the first can be played from the start. Cycles and endless growth are
// both common.
Game random_game(std::mt19937& random, int most_coordinates = 3);

}  // namespace vecgame::testing
