#include "interface/api/explain.hpp"

#include "compiler/program.hpp"
#include "interface/api/play_table.hpp"
#include "interface/api/run_table.hpp"
#include "interface/api/starts.hpp"
#include "runtime/claim/claim.hpp"
#include "runtime/claim/print.hpp"
#include "runtime/solve/solve.hpp"
#include "runtime/tools/play/honest_play.hpp"

namespace vecgame {
namespace {

// The play at a failure is a courtesy, and must not hold up the verdict.
constexpr std::uint64_t max_explained_positions = 1'000'000;
constexpr std::uint64_t max_explained_bytes = 256 << 20;
constexpr std::chrono::seconds max_explained_time(10);

// Only the referee makes the tuples play the program, and only in normal play from an input.
const Program::Contents* program_to_follow(const Game& game, Detail detail, bool is_input,
                                           bool misere) {
  const bool fits = game.program && !game.program->contents().escape && is_input && !misere;
  return fits && detail == Detail::program ? &game.program->contents() : nullptr;
}

// Null if the game has no claim, or it cannot be worked out: the play is worth showing even so.
std::optional<Claimed> own_claim_at(const Game& game, const Position& input,
                                    const Budget& budget) try {
  if (game.expect.empty()) return std::nullopt;
  return Claimed{"the claim " + claim_text(game.expect),
                 Claim::about_inputs(game.expect, game.coordinates()).is_true_at(input, budget)};
} catch (const Error&) {
  return std::nullopt;
} catch (const OutOfReach&) {
  return std::nullopt;
}

// Returns whether the program is structured, and its run could be followed to the line's outcome.
bool follow_run(Explanation& result, const Program::Contents* program, const Budget& budget) {
  if (program == nullptr) return false;
  result.run = tabulate_run(*program, result.line.start[0], result.line.outcome, budget);
  if (!result.run.empty()) result.form = Explanation::Form::run;
  return !result.run.empty();
}

// By the rules of a state program if that can be done, and else ply by ply.
void follow_line(Explanation& result, const Program::Contents* program, Guide& guide,
                 const Budget& budget) {
  const Position start = result.line.start;
  std::optional<Line> by_rules;
  if (program != nullptr && !program->routines)
    by_rules = honest_line(guide.game(), guide, start, budget);
  if (by_rules) result.form = Explanation::Form::rules;
  result.line = by_rules ? std::move(*by_rules) : guide.best_line(start);
  result.engine = guide.engine();
}

}  // namespace

Explanation explain(const ExplainRequest& request) {
  const auto& [game, starts, options, detail] = request;
  Question question = ask_for_play(game, starts, options);
  const Position start = only_start(question);
  const Budget& budget = question.budget;
  const auto guide = make_guide(question, Loser::plays_fair);
  const auto* program = program_to_follow(game, detail, starts.is_input, options.misere);

  Explanation result{
      .line = {guide->outcome(start), start}, .misere = options.misere, .engine = guide->engine()};
  Line& line = result.line;
  if (program != nullptr) result.claimed = own_claim_at(game, start, budget);
  if (line.outcome == Outcome::undecided) {
    line.end = Line::End::undecided;
    line.limit = guide->limit();
    // The sweep of a plan finds no moves, but it may know the outcome where no guide does.
    question.engine = Engine::sweep;
    if (options.engine == Engine::automatic)
      line.outcome = static_cast<Outcome>(solve(question).outcomes[0]);
  } else if (follow_run(result, program, budget)) {
    return result;
  } else {
    follow_line(result, program, *guide, budget);
  }
  if (result.form == Explanation::Form::plies) {
    const std::vector<Move>& moves = line.play.moves;
    result.choices = guide->choices(
        start, moves.empty() ? std::nullopt : std::optional(Choice{moves[0], line.outcome}));
  }
  if (detail == Detail::line) return result;
  add_table(result, *guide);
  add_other_choices(result, *guide, budget);
  return result;
}

Explanation explain_failure(const Game& game, const Failure& failure, Detail detail,
                            const SolveOptions& options) {
  const Budget budget = Budget(options.limits)
                            .with_at_most_positions(max_explained_positions)
                            .with_at_most_memory(max_explained_bytes)
                            .with_at_most_time(max_explained_time);
  const auto* program = program_to_follow(game, detail, failure.is_input, options.misere);
  Explanation result{
      .line = {failure.found, failure.start}, .misere = options.misere, .claimed = failure.claimed};
  if (follow_run(result, program, budget)) return result;
  const Question question{game,           Box(ranges_at(failure.start)),
                          budget,         Engine::automatic,
                          options.misere, options.threads,
                          options.base};
  const auto guide = make_guide(question, Loser::plays_fair);
  follow_line(result, program, *guide, budget);
  if (detail != Detail::line && result.line.end != Line::End::undecided) add_table(result, *guide);
  return result;
}

PlayResult play(const PlayRequest& request) {
  const auto& [game, starts, options] = request;
  const Question question = ask_for_play(game, starts, options);
  const Position start = only_start(question);
  return {start, options.misere, make_guide(question, Loser::tries_anything)};
}

}  // namespace vecgame
