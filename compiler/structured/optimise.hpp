#pragma once

#include "compiler/structured/flow.hpp"

namespace vecgame::flow {

// Makes the graph take fewer steps and fewer registers. It ends in the same way on every input.
void optimise(Graph& graph);

}  // namespace vecgame::flow
