#include "compiler/report/verification.hpp"

#include <algorithm>
#include <array>

#include "compiler/report/line.hpp"
#include "compiler/report/words.hpp"

namespace vecgame {
namespace {

// The line of play is a courtesy, and must not hold up the verdict.
constexpr std::uint64_t max_explained_positions = 1'000'000;
constexpr std::uint64_t max_explained_bytes = 256 << 20;

std::string_view in_which_play(const Judgement& judgement) {
  return judgement.misere ? " in misere play" : "";
}

void print_failure(const Audience& audience, const NamedGame& named, const Starts& starts,
                   const Judgement& judgement, const Budget& budget) {
  audience.print("fails at {}{}: the claim says that {}, but {}\n", starts.name(judgement.position),
                 in_which_play(judgement), in_words(judgement.expected), in_words(judgement.found));
  const Position start = starts.played(judgement.position);
  const Budget share = budget.with_at_most_positions(max_explained_positions)
                           .with_at_most_memory(max_explained_bytes);
  const std::unique_ptr<Guide> guide =
      make_guide(named.game, start, Engine::automatic, judgement.misere, Loser::plays_fair, share);
  const Line line = guide->best_line(start);
  if (line.end == Line::End::undecided)
    return audience.print("The play is too long to show here{}.\n", audience.for_a_long_line);
  print_line(audience, named, *guide, line);
}

}  // namespace

Standing report_verification(const Audience& audience, const NamedGame& named, const Starts& starts,
                             const Statement& statement, const Judgement& judgement,
                             const Budget& budget) {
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
    print_failure(audience, named, starts, judgement, budget);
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
