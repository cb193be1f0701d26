#include "runtime/solve/solve.hpp"

#include <vecgame/requests/solve.hpp>

#include "compiler/program.hpp"
#include "interface/api/explain.hpp"
#include "interface/api/starts.hpp"

namespace vecgame {

Totals solve(const SolveRequest& request) {
  const auto& [game, starts, options, sink] = request;
  std::uint64_t decided = 0;  // before the first that is not
  bool has_stalled = false;
  const LetterSink counting = [&](std::string_view letters) {
    has_stalled = has_stalled || letters == "?";
    if (!has_stalled) decided += letters.size();
    return request.sink(letters);
  };
  Totals totals = solve(ask(game, starts, options), sink ? counting : sink);
  if (totals.effort.limit != Limit::none && starts.is_input && decided < starts.box.size()) {
    Range inputs = first_coordinate(starts);
    inputs.first += static_cast<std::int64_t>(decided);
    totals.effort.reason += unfinished_run(game, inputs, options);
  }
  return totals;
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
  return period(request.game, {mode, request.options.limits, request.wants_claim});
}

}  // namespace vecgame
