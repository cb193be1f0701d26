// The run of a structured program, as rows with its loops folded.
#pragma once

#include <cstdint>
#include <vector>

#include <vecgame/requests/explain.hpp>

#include "compiler/program.hpp"

namespace vecgame {

// Empty if the program is not structured, or its run is too long to follow or does not end in
// `outcome`.
std::vector<RunRow> tabulate_run(const Program::Contents& program, std::int64_t input,
                                 Outcome outcome, const Budget& budget);

}  // namespace vecgame
