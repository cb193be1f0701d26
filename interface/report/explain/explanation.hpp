// Why a start has its outcome.
#pragma once

#include <vecgame/requests/explain.hpp>

#include "interface/report/output/output.hpp"

namespace vecgame {

// What a request must ask for, to be shown to this output. With `shows_plies` a program's play is
// shown as tuples.
Detail detail_for(const Output& output, bool shows_plies);

// `tells_why` adds the tuples that just miss being legal, to an explanation in plies.
Status report_explanation(const Output& output, const ExplainRequest& request,
                          const Explanation& explanation, bool tells_why);

// Only the outcome, and the moves that win or keep a draw.
Status report_choices(const Output& output, const ExplainRequest& request,
                      const Explanation& explanation);

// The play where a claim has failed.
void print_counterexample(const Output& output, const Game& game, const Explanation& explanation);

}  // namespace vecgame
