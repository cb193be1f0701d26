#include "runtime/solve/periods.hpp"

#include "runtime/proof/finder/period_finder.hpp"
#include "runtime/engines/search/value_search.hpp"

namespace vecgame {

Periods find_periods(const Game& game, const Budget& budget) {
  if (game.dimension() != 1) throw Error("periods are for games with one coordinate");
  refuse_endless_tuples(game);
  Periods periods;
  for (const PeriodMode mode : {PeriodMode::values, PeriodMode::normal}) {
    const PeriodRuling ruling = prove_period(game, mode, budget, budget.max_positions());
    if (!ruling.period) return {.limit = ruling.limit == Limit::none ? Limit::proof : ruling.limit};
    const PeriodCertificate& proved = ruling.period->certificate();
    (mode == PeriodMode::values ? periods.values : periods.outcomes) = {
        static_cast<std::uint64_t>(proved.period), static_cast<std::uint64_t>(proved.preperiod)};
  }
  return periods;
}

}  // namespace vecgame
