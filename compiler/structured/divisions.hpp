// Saves a second pass over a variable that is divided twice, as by `x % 2` and then `x / 2`.
#pragma once

#include "compiler/structured/flow.hpp"

namespace vecgame::flow {

// Where x is rebuilt from a quotient by c, and is next divided by c or a factor of it, the quotient
// is kept instead and scaled. The graph must be simplified, and its registers not yet shared.
// Returns whether anything has changed.
bool merge_divisions(Graph& graph);

}  // namespace vecgame::flow
