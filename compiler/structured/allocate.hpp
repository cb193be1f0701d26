#pragma once

#include "compiler/structured/flow.hpp"

namespace vecgame::flow {

// Merges registers that are never in use at the same time. Where the two ends of a move are merged,
// the move is gone.
void share_registers(Graph& graph);

}  // namespace vecgame::flow
