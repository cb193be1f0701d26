#include <vecgame/period.hpp>

#include "runtime/proof/finder/period_finder.hpp"

namespace vecgame {

Period period(const Game& game, const PeriodOptions& options) {
  Period found =
      prove_period(game, options.mode, Budget(options.limits), options.limits.max_positions);
  if (found.table) found.certificate = write_certificate(found.table->certificate());
  found.table.reset();  // a survey keeps many results, and a table may be large
  return found;
}

}  // namespace vecgame
