// How a game of one or two heaps repeats.
#pragma once

#include <vecgame/period.hpp>

#include "interface/report/output/json.hpp"
#include "interface/report/output/output.hpp"

namespace vecgame {

// `more` ends the JSON.
Status report_period(const Output& output, const Game& game, PeriodMode mode, const Period& period,
                     const JsonObject& more = {});

}  // namespace vecgame
