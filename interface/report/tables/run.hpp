#pragma once

#include <vecgame/compile.hpp>

#include "interface/report/output/output.hpp"

namespace vecgame {

// Interprets the program on each input, and reports the outcomes and perhaps the steps.
Status report_run(const Output& output, const Program& program, Range inputs,
                    bool shows_steps, const Budget& budget);

}  // namespace vecgame
