#include "compiler/report/verification.hpp"

#include <algorithm>
#include <array>

#include "compiler/report/words.hpp"

namespace vecgame {
namespace {

std::string_view in_which_play(const Judgement& judgement) {
  return judgement.misere ? " in misere play" : "";
}

void print_failure(const Audience& audience, const NamedGame& named, const Starts& starts,
                   const Statement& statement, const Judgement& judgement, const Program* program,
                   const Budget& budget) {
  audience.print("fails at {}{}: the claim says that {}, but {}\n", starts.name(judgement.position),
                 in_which_play(judgement), in_words(judgement.expected), in_words(judgement.found));
  const Telling telling{.program = program,
                        .claimed = Claimed{(statement.claim ? "the claim " : "") + statement.text,
                                           judgement.expected == Outcome::win}};
  print_counterexample(audience, named, starts, judgement.position, judgement.found, telling,
                       judgement.misere, budget);
  if (starts.is_input && named.states.registers == 0)
    audience.print("A small edit may mend these tuples{}.\n", audience.for_a_repair);
}

}  // namespace

Standing report_verification(const Audience& audience, const NamedGame& named, const Starts& starts,
                             const Statement& statement, const Judgement& judgement,
                             const Program* program, const Budget& budget) {
  const bool holds = judgement.verdict == Verification::Verdict::holds;
  const bool fails = judgement.verdict == Verification::Verdict::fails;
  const Position first = starts.box.at(0);
  const Position last_agreed = starts.box.at(std::max<std::uint64_t>(judgement.agreed, 1) - 1);
  if (audience.wants_json) {
    JsonObject object;
    object.add("verdict", holds ? "holds" : fails ? "fails" : "undecided");
    object.add("counterexample", fails ? starts.json(judgement.position) : Json());
    object.add("from", starts.json(first))
        .add("to", starts.json(starts.box.at(starts.box.size() - 1)));
    object.add("holds_to", judgement.agreed > 0 ? starts.json(last_agreed) : Json());
    object.add("engine", engine_name(judgement.effort.engine));
    if (judgement.misere) object.add("misere", true);
    if (!holds && !fails) object.add("reason", audience.reason(judgement.obstacle));
    audience.write(object.text());
  } else if (holds) {
    audience.print("holds: {} for {}{} ({})\n", statement.text, starts.name(),
                   in_which_play(judgement), by_engine(judgement.effort.engine));
  } else if (fails) {
    print_failure(audience, named, starts, statement, judgement, program, budget);
  } else {
    audience.print("undecided at {}{}: {}\n", starts.name(judgement.position),
                   in_which_play(judgement), audience.reason(judgement.obstacle));
    if (judgement.has_compared)
      audience.print("settled: {} holds from {} to {}{}\n", statement.text, starts.name(first),
                     starts.name(last_agreed), in_which_play(judgement));
  }
  return holds ? Standing::done : fails ? Standing::fails : Standing::undecided;
}

}  // namespace vecgame
