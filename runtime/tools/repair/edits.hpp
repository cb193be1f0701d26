// Small changes to a game as it was written. Each also changes the images under its symmetries.
#pragma once

#include <cstddef>
#include <vector>

#include <vecgame/game.hpp>
#include <vecgame/repair.hpp>

#include "runtime/base/budget.hpp"
#include "runtime/game/source_tuples.hpp"

namespace vecgame {

// The terms keep their numbers.
SourceTuples edited(SourceTuples source_tuples, const Edit& edit);

// Each list has the likeliest edits first.

// Changes by at most 3, to 0, or of the sign.
std::vector<Edit> near_changes(const SourceTuples& source_tuples);
// The other changes, to about as far as the game's entries go.
std::vector<Edit> far_changes(const SourceTuples& source_tuples);
std::vector<Edit> drops(const SourceTuples& source_tuples);
// Copies of a tuple with a near change.
std::vector<Edit> near_additions(const SourceTuples& source_tuples);

// The term with the tuple that differs least from this one.
std::size_t nearest_term(const SourceTuples& source_tuples, const Tuple& tuple);

// Guesses at a tuple that a game lacks.
// A new tuple changes who wins at `wrong` only by giving the loser a way out. So these are the
// small tuples that lead from where the loser stands to a state that the game's tuples speak of,
// the likeliest first. The states are learnt from the play at the starts in `sample`.
std::vector<Edit> missing_tuples(const Game& game, const Position& wrong,
                                 const std::vector<Position>& sample, bool misere,
                                 const Budget& budget);

}  // namespace vecgame
