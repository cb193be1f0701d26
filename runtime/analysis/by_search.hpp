#pragma once

#include "runtime/analysis/outcome_stream.hpp"
#include "runtime/game/moves.hpp"

namespace vecgame {

// Decides the rest of the stream by the search, on several threads if the inputs share little.
void decide_by_search(const MoveIndex& index, OutcomeStream& stream);

}  // namespace vecgame
