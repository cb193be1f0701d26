#include "interface/report/verdicts/verification.hpp"

#include <algorithm>
#include <array>

#include "interface/report/output/words.hpp"

namespace vecgame {
namespace {

std::string_view in_which_play(const Judgement& judgement) {
  return judgement.misere ? " in misere play" : "";
}

void print_failure(const Output& output, const NamedGame& named, const Starts& starts,
                   const Statement& statement, const Judgement& judgement, const Program* program,
                   const Budget& budget) {
  output.print("fails at {}{}: the claim says that {}, but {}\n", starts.name(judgement.position),
                 in_which_play(judgement), in_words(judgement.expected), in_words(judgement.found));
  const Telling telling{.program = program,
                        .claimed = Claimed{(statement.claim ? "the claim " : "") + statement.text,
                                           judgement.expected == Outcome::win}};
  print_counterexample(output, named, starts, judgement.position, judgement.found, telling,
                       judgement.misere, budget);
  if (starts.is_input && named.states.registers == 0)
    output.print("A small edit may mend these tuples{}.\n", output.for_a_repair);
}

}  // namespace

Status report_verification(const Output& output, const NamedGame& named, const Starts& starts,
                             const Statement& statement, const Judgement& judgement,
                             const Program* program, const Budget& budget) {
  const bool holds = judgement.verdict == Verification::Verdict::holds;
  const bool fails = judgement.verdict == Verification::Verdict::fails;
  const Position first = starts.box.at(0);
  const Position last_agreed = starts.box.at(std::max<std::uint64_t>(judgement.agreed, 1) - 1);
  if (output.wants_json) {
    JsonObject object;
    object.add("verdict", holds ? "holds" : fails ? "fails" : "undecided");
    object.add("counterexample", fails ? starts.json(judgement.position) : Json());
    object.add("from", starts.json(first))
        .add("to", starts.json(starts.box.at(starts.box.size() - 1)));
    object.add("holds_to", judgement.agreed > 0 ? starts.json(last_agreed) : Json());
    object.add("engine", engine_name(judgement.effort.engine));
    if (judgement.misere) object.add("misere", true);
    if (!holds && !fails) object.add("reason", output.reason(judgement.obstacle));
    output.write(object.text());
  } else if (holds) {
    output.print("holds: {} for {}{} ({})\n", statement.text, starts.name(),
                   in_which_play(judgement), by_engine(judgement.effort.engine));
  } else if (fails) {
    print_failure(output, named, starts, statement, judgement, program, budget);
  } else {
    output.print("undecided at {}{}: {}\n", starts.name(judgement.position),
                   in_which_play(judgement), output.reason(judgement.obstacle));
    if (judgement.has_compared)
      output.print("settled: {} holds from {} to {}{}\n", statement.text, starts.name(first),
                     starts.name(last_agreed), in_which_play(judgement));
  }
  return holds ? Status::done : fails ? Status::fails : Status::undecided;
}

}  // namespace vecgame
