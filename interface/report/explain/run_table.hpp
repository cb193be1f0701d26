// The run of a structured program, shown by its source lines.
#pragma once

#include <vecgame/requests/explain.hpp>

#include "interface/report/output/output.hpp"

namespace vecgame {

// The run, and its result beside the claim.
void print_run(const Output& output, const Explanation& explanation);

}  // namespace vecgame
