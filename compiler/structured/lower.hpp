#pragma once

#include "compiler/structured/flow.hpp"
#include "compiler/syntax/routines.hpp"

namespace vecgame {

// The flow graph of a checked program, with every call inlined. It copies freely and gives each
// value a register of its own; the optimiser takes that back. Throws Error if it grows too large.
flow::Graph lower(const syntax::Routines& routines);

}  // namespace vecgame
