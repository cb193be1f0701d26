// How a game of one or two heaps repeats.
#pragma once

#include "interface/report/output/output.hpp"
#include "runtime/proof/checker/verdict.hpp"

namespace vecgame {

Status report_period(const Output& output, const Game& game, PeriodMode mode,
                       const PeriodRuling& ruling);

// With the game, which the checker cannot vouch for.
Status report_check(const Output& output, const PeriodCertificate& certificate,
                      const PeriodRuling& ruling);

}  // namespace vecgame
