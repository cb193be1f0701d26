#include "interface/report/explain/explanation.hpp"
#include "interface/report/explain/run.hpp"
#include "interface/report/output/starts.hpp"
#include "interface/report/output/words.hpp"
#include "interface/report/verdicts/verdicts.hpp"

namespace vecgame {

Status report_verification(const Output& output, const Game& game, const VerifyResult& result) {
  const auto& [found, starts, claim, misere, play, against, values] = result;
  const bool holds = found.verdict == Verification::Verdict::holds;
  const bool fails = found.verdict == Verification::Verdict::fails;
  if (output.wants_json) {
    JsonObject object;
    object.add("verdict", holds ? "holds" : fails ? "fails" : "undecided");
    object.add("counterexample", fails ? start_json(starts, found.agreed) : Json());
    object.add("from", start_json(starts, 0)).add("to", start_json(starts, starts.box.size() - 1));
    object.add("holds_to", found.agreed > 0 ? start_json(starts, found.agreed - 1) : Json());
    object.add("engine", engine_name(found.effort.engine));
    if (misere) object.add("misere", true);
    if (values) object.add(values_json(found.expected_value, found.found_value));
    if (!holds && !fails) object.add("reason", output.reason(found.effort.obstacle()));
    if (play) object.add(choices_json(*play));
    output.write(object.text());
  } else if (holds) {
    output.print("holds: {} for {}{} ({})\n", claim, starts_text(starts), in_which_play(misere),
                 by_engine(found.effort.engine));
  } else if (fails && values) {
    output.print("fails at {}: {} the nim-value is {}, but {}it is {}\n",
                 start_text(starts, found.agreed),
                 against.empty() ? "the claim says that" : "in " + against,
                 found.expected_value.value_or(0).str(), against.empty() ? "" : "here ",
                 found.found_value.value_or(0));
  } else if (fails) {
    output.print("fails at {}{}: {} {}, but {}{}\n", start_text(starts, found.agreed),
                 in_which_play(misere), against.empty() ? "the claim says that" : "in " + against,
                 in_words(found.expected), against.empty() ? "" : "here ", in_words(found.found));
    if (play) print_counterexample(output, game, *play);
    if (starts.is_input && !game.program && !game.is_open() && against.empty())
      output.print("A small edit may mend these tuples{}.\n", output.for_a_repair);
  } else {
    output.print("undecided at {}{}: {}\n", start_text(starts, found.agreed), in_which_play(misere),
                 output.reason(found.effort.obstacle()));
    if (found.has_compared)
      output.print("settled: {} holds from {} to {}{}\n", claim, start_text(starts, 0),
                   start_text(starts, found.agreed - 1), in_which_play(misere));
  }
  return holds ? Status::done : fails ? Status::fails : Status::undecided;
}

}  // namespace vecgame
