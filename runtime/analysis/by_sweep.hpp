#pragma once

#include "runtime/analysis/outcome_stream.hpp"
#include "runtime/game/moves.hpp"

namespace vecgame {

// Decides the stream by the sweep, taking a wider plan whenever one leaves a gap. Gaps that no plan
// fills go to the search, unless the sweep was asked for by name. Without a plan, or past the
// memory limit, it returns with the stream unfinished.
void decide_by_sweep(const MoveIndex& index, OutcomeStream& stream);

}  // namespace vecgame
