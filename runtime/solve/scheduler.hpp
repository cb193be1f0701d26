// The one way to choose an engine: all that apply take turns, and estimates only set their shares.
#pragma once

#include "runtime/solve/solver.hpp"

namespace vecgame {

// Gives the sink the positions of the box, as far as they can be decided. If they end early, and
// not because the sink said so, the effort has a limit.
Totals decide(const Question& question, const Sink& sink);

// The same, and tells what the engines learnt.
Totals decide(const Question& question, const Sink& sink, Findings& findings);

}  // namespace vecgame
