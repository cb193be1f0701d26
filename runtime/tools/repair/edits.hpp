// Small changes to a game as it was written. Each also changes the images under its symmetries.
#pragma once

#include <cstddef>
#include <vector>

#include <vecgame/repair.hpp>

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

}  // namespace vecgame
