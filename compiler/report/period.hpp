// How a game of one or two heaps repeats.
#pragma once

#include "compiler/report/audience.hpp"
#include "runtime/checker/ruling.hpp"

namespace vecgame {

Standing report_period(const Audience& audience, const Game& game, PeriodMode mode,
                       const PeriodRuling& ruling);

// With the game, which the checker cannot vouch for.
Standing report_check(const Audience& audience, const PeriodCertificate& certificate,
                      const PeriodRuling& ruling);

}  // namespace vecgame
