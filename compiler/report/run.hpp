#pragma once

#include <vecgame/compile.hpp>

#include "compiler/report/audience.hpp"

namespace vecgame {

// Interprets the program on each input, and reports the outcomes and perhaps the steps.
Standing report_run(const Audience& audience, const Program& program, Range inputs,
                    bool shows_steps, const Budget& budget);

}  // namespace vecgame
