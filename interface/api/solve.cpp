#include "runtime/solve/solve.hpp"

#include <vecgame/requests/solve.hpp>

#include "compiler/program.hpp"
#include "interface/api/starts.hpp"

namespace vecgame {

Totals solve(const SolveRequest& request) {
  return solve(ask(request.game, request.starts, request.options), request.sink);
}

Totals grundy(const GrundyRequest& request) {
  return nim_values(ask(request.game, request.starts, request.options), request.sink);
}

Obstacle run(const RunRequest& request) {
  if (!request.sink) throw Error("run needs a sink for its outcomes");
  return interpret(request.program, request.inputs, Budget(request.limits), request.sink,
                   request.trace);
}

PeriodMode mode_of(const PeriodRequest& request) {
  if (!request.values) return request.options.misere ? PeriodMode::misere : PeriodMode::normal;
  if (request.options.misere) throw Error("nim-values are for normal play, not misere");
  return PeriodMode::values;
}

Period period(const PeriodRequest& request) {
  const PeriodMode mode = mode_of(request);
  warn_of_other_game(request.game, request.options, max_entry);
  return period(request.game, {mode, request.options.limits});
}

}  // namespace vecgame
