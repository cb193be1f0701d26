#include "runtime/solve/solve.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>
#include <vecgame/nim.hpp>

#include "runtime/engines/search/value_search.hpp"
#include "runtime/formats/finite_game.hpp"
#include "runtime/game/honest_turns.hpp"
#include "runtime/proof/finder/theorem_finder.hpp"
#include "runtime/solve/scheduler.hpp"

namespace vecgame {
namespace {

void check_kept_count(const Box& box) {
  if (box.size() <= max_solved_positions) return;
  throw Error(fmt::format("{} positions were asked for; the limit is {} in one run", box.size(),
                          max_solved_positions));
}

}  // namespace

Totals solve(const Question& question, const LetterSink& sink) {
  return decide(question, {.letters = sink});
}

Totals nim_values(Question question, const ValueSink& sink) {
  if (question.misere) throw Error("nim-values are for normal play, not misere");
  if (question.engine == Engine::leap)
    throw Error("the leap finds no nim-values, since it follows only the moves that do not lose");
  refuse_endless_tuples(question.game);
  question.wants_values = true;
  if (const std::optional<Box> box = starts_by_rules(question.game, question.box)) {
    if (question.engine != Engine::automatic && question.engine != Engine::search)
      throw Error("only the search finds the nim-values of a program");
    question.box = *box;
    question.by_rules = true;
  }
  return decide(question, {.values = sink});
}

Question question_of(const Game& game, const std::vector<Range>& ranges,
                     const SolveOptions& options, const BigInt& offset) {
  check_base(options.base);
  if (offset != 0 && game.is_open())
    throw Error("the inputs go beyond the limit of 10^18, past which no open game is solved");
  const Budget budget(options.limits);
  const auto finite = finite_if_open(game, ranges, budget.with_grace());
  Question question{finite ? *finite : game, Box(game, ranges), budget,      options.engine,
                    options.misere,          options.threads,   options.base};
  question.finite = finite;
  question.offset = offset;
  const std::vector<Range> played = as_played(game, ranges);
  if (offset == 0 && !options.misere && played != ranges)
    question.named = std::exchange(question.box, Box(game, played));
  if (!options.progress) return question;
  // The caller is told of each position, unless there are more than any block of letters has.
  question.progress = [&options, told = std::uint64_t{0}](std::uint64_t done,
                                                          std::uint64_t total) mutable {
    if (done - told > 1 << 16) told = done - 1;
    while (told < done) options.progress(++told, total);
  };
  return question;
}

Solution solve(const Question& question) {
  check_kept_count(question.box);
  Solution solution;
  solution.effort = solve(question, [&](std::string_view letters) {
                      solution.outcomes += letters;
                      return true;
                    }).effort;
  solution.outcomes.resize(static_cast<std::size_t>(question.box.size()),
                           static_cast<char>(Outcome::undecided));
  return solution;
}

Solution solve(const Game& game, const std::vector<Range>& ranges, const SolveOptions& options) {
  return solve(question_of(game, ranges, options));
}

Solution solve(const Game& game, Range inputs, const SolveOptions& options) {
  return solve(game, input_ranges(game, inputs), options);
}

NimValues nim_values(const Game& game, const std::vector<Range>& ranges,
                     const SolveOptions& options) {
  const Question question = question_of(game, ranges, options);
  check_kept_count(question.box);
  NimValues found;
  const auto keep = [&](std::span<const NimValue> more) {
    found.values.insert(found.values.end(), more.begin(), more.end());
    return true;
  };
  found.effort = nim_values(question, keep).effort;
  return found;
}

NimValues nim_values(const Game& game, Range inputs, const SolveOptions& options) {
  return nim_values(game, input_ranges(game, inputs), options);
}

}  // namespace vecgame
