#pragma once

#include "runtime/engines/sweep/circuit.hpp"

namespace vecgame {

// Finds the margins and the interior of each used sheet with two axes. Constants are folded, copies
// are read through, and equal formulas are merged, so that few sheets are left with rows. The terms
// of what remains name only sheets with rows, or conveyors.
void simplify_interiors(Circuit& circuit, const Budget& budget);

}  // namespace vecgame
