// Guesses at a tuple that a game lacks.
#pragma once

#include <vector>

#include <vecgame/game.hpp>

#include "runtime/base/budget.hpp"

namespace vecgame {

// A new tuple changes who wins at `wrong` only by giving the loser a way out. So these are the
// small tuples that lead from where the loser stands to a state that the game's tuples speak of,
// the likeliest first. The states are learnt from the play at the starts in `sample`.
std::vector<Tuple> guess_missing_tuples(const Game& game, const Position& wrong,
                                        const std::vector<Position>& sample, bool misere,
                                        const Budget& budget);

}  // namespace vecgame
