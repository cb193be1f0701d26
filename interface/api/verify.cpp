#include <algorithm>

#include <fmt/format.h>
#include <vecgame/requests/verify.hpp>

#include "interface/api/claims.hpp"
#include "interface/api/explain.hpp"
#include "interface/api/starts.hpp"
#include "runtime/base/printable.hpp"
#include "runtime/solve/solve.hpp"

namespace vecgame {
namespace {

char claimed_letter(const Statement& statement, const Position& input, const Budget& budget) try {
  if (!statement.covers({input[0], input[0]})) return ' ';
  return statement.at(input, budget) == true ? 'W' : 'L';
} catch (const Error&) {
  return ' ';
} catch (const OutOfReach&) {
  return ' ';
}

// Without starts, the inputs are those that both files stand for.
Statement comparison_of(const VerifyRequest& request, Scope scope) {
  const Game& game = request.game;
  const auto& [other, name] = *request.against;
  if (request.expect.claim || request.expect.list)
    throw Error("give a claim or another game, not both");
  if (scope == Scope::positions &&
      (game.dimension() != other.dimension() || game.modulus != other.modulus)) {
    throw Error(fmt::format(
        "{} has other coordinates than this game, so only their inputs n can be compared", name));
  }
  if (scope == Scope::positions && game.coordinates() != other.coordinates())
    warn(request.options,
         "the two games name their coordinates differently, so they are matched by order");
  Statement statement{
      .text = fmt::format("the same {} as in {}", request.values ? "nim-value" : "outcome",
                          printable_line(name)),
      .is_of_values = request.values};
  if (game.range || other.range) {
    const Range one = game.range ? *game.range : *other.range;
    const Range two = other.range.value_or(one);
    const std::int64_t least = game.program || other.program ? 1 : 0;
    const Range shared{std::max({one.first, two.first, least}), std::min(one.last, two.last)};
    if (shared.first <= shared.last) statement.usual_inputs = shared;
  }
  return statement;
}

// The game's own claim and a list say who wins, so neither gives nim-values.
Statement values_of(const VerifyRequest& request, Scope scope) {
  if (request.expect.list)
    throw Error("a list holds the winning inputs, so it gives no nim-values");
  if (!request.expect.claim)
    throw MissingClaim("there is no claim about the nim-values: compare them with another game's");
  Statement statement = Statement::of_values(
      parse_claim(request.game, *request.expect.claim, scope, request.options));
  if (request.game.range) statement.usual_inputs = *request.game.range;
  return statement;
}

}  // namespace

VerifyResult verify(const VerifyRequest& request) {
  const auto& [game, expect, given_starts, filter, options, detail, against, values] = request;
  const Scope scope = given_starts && !given_starts->is_input ? Scope::positions : Scope::inputs;
  Statement statement = against  ? comparison_of(request, scope)
                        : values ? values_of(request, scope)
                                 : statement_of(game, expect, scope, options);
  if (filter) statement = std::move(statement).where(parse_claim(game, *filter, scope, options));
  const Starts starts =
      given_starts ? *given_starts
                   : Starts::inputs(statement.usual_inputs.first, statement.usual_inputs.last);
  check_covered(statement, first_coordinate(starts));

  const Question question = ask(game, starts, options);
  VerifyResult result{{}, starts, statement.text, options.misere};
  result.values = values;
  if (against) {
    Question other = ask(against->game, starts, options);
    other.budget = question.budget;
    result.verification = compare(question, other, statement);
    result.against = printable_line(against->name);
  } else {
    result.verification = verify(question, statement);
  }
  const Verification& found = result.verification;
  if (found.verdict == Verification::Verdict::holds && !found.has_compared && filter)
    throw Error(filter->name + " is false at every position");
  if (found.verdict == Verification::Verdict::fails && starts.offset == 0 && !values) {
    std::optional<Claimed> claimed;
    if (found.expected != Outcome::draw) {
      claimed = {against ? "the game in " + result.against : authority_of(statement),
                 found.expected == Outcome::win};
    }
    result.play = explain_failure(
        game, {question.box.at(found.agreed), starts.is_input, found.found, claimed}, detail,
        options);
  }
  if (found.verdict == Verification::Verdict::undecided && starts.is_input && starts.offset == 0) {
    const std::int64_t input = question.box.at(found.agreed)[0];
    result.verification.effort.reason += unfinished_run(game, {input, input}, options);
  }
  return result;
}

std::string claimed_outcomes(const Game& game, const Starts& inputs, const SolveOptions& options) {
  if (!inputs.is_input || inputs.box.size() > max_solved_positions)
    throw Error("this takes at most 10^9 inputs, and no other positions");
  std::string letters(static_cast<std::size_t>(inputs.box.size()), ' ');
  if (game.expect.empty() || inputs.offset != 0) return letters;
  const Statement statement = statement_of(game, {}, Scope::inputs, options);
  const Budget budget(options.limits);
  for (std::size_t i = 0; i < letters.size(); ++i)
    letters[i] = claimed_letter(statement, inputs.box.at(i), budget);
  return letters;
}

}  // namespace vecgame
