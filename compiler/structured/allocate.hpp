#pragma once

#include "compiler/structured/flow.hpp"

namespace vecgame::flow {

// Register allocation by graph colouring: merges registers that are never in use at the same time.
// A transfer between two registers that are merged disappears.
void share_registers(Graph& graph);

}  // namespace vecgame::flow
