// Whether a claim holds, why it does not, and what would mend it.

#include <fmt/ranges.h>

#include "interface/playground/asks.hpp"
#include "interface/report/verdicts/repairs.hpp"
#include "interface/report/verdicts/verification.hpp"
#include "interface/api/claims.hpp"
#include "interface/api/mending.hpp"
#include "interface/api/proof.hpp"
#include "runtime/game/parse_position.hpp"

namespace vecgame::playground {
namespace {

Scope scope_of(const Exchange& exchange) {
  return exchange.has("position") ? Scope::positions : Scope::inputs;
}

Statement own_statement(const Exchange& exchange, const Game& game) {
  return Statement::of(own_claim(exchange.output(), game, scope_of(exchange)), game, true);
}

// It is named as the starts were: by n, or by every coordinate.
void give_counterexample(Exchange& exchange, bool fails, const auto& position) {
  exchange.give(
      JsonObject().add("counterexample", !fails ? Json()
                                         : scope_of(exchange) == Scope::inputs
                                             ? Json(fmt::to_string(position[0]))
                                             : Json(fmt::to_string(fmt::join(position, ",")))));
}

// "mended" is the text with the repair made. If it is null, "unmended" may say why.
JsonObject mended_json(const Output& output, const InputFile& file, const Repairs& repairs,
                       const Budget& budget) try {
  return JsonObject().add(
      "mended", repairs.found.empty() ? Json() : mended_text(output, file, repairs, budget));
} catch (const Error& error) {
  return JsonObject().add("mended", {}).add("unmended", error.what());
} catch (const OutOfReach& reach) {
  return JsonObject().add("mended", {}).add("unmended", reach.what());
}

}  // namespace

Status ask_verify(Exchange& exchange) {
  const LoadedGame loaded = exchange.load();
  const Statement statement = own_statement(exchange, loaded.game);
  const Starts starts = exchange.starts(loaded, statement.usual_inputs);
  check_covered(exchange.output(), statement, starts.box.ranges()[0]);
  const Question question = exchange.question(loaded.game, starts);
  const Judgement judgement = verify(question, statement, starts.box);
  give_counterexample(exchange, judgement.verdict == Verification::Verdict::fails,
                      judgement.position);
  return report_verification(exchange.output(), loaded, starts, statement, judgement,
                             exchange.told_program(loaded), question.budget);
}

Status ask_prove(Exchange& exchange) {
  const Output& output = exchange.output();
  const LoadedGame loaded = exchange.load();
  const Game& game = loaded.game;
  Theorem theorem{.misere = exchange.flag("misere")};
  if (scope_of(exchange) == Scope::positions) {
    theorem.domain = parse_domain(exchange.text("position"), game, loaded.states, "position");
  } else {
    warn_of_narrow_claim(output, game);
  }
  if (!game.expect.empty()) theorem.claim = own_claim(output, game, scope_of(exchange)).text();
  // The page takes the first line for the verdict, so a program's lemmas wait until after it.
  std::string lemmas;
  const auto keep = [&](const Ruling& ruling) {
    lemmas = exchange.take_text();
    give_counterexample(exchange, ruling.verdict == Proof::Verdict::fails, ruling.position);
  };
  const Status status =
      prove_and_report(output, loaded, theorem, std::nullopt, exchange.told_program(loaded),
                       exchange.budget(), keep);
  output.write(lemmas);
  return status;
}

Status ask_explain(Exchange& exchange) {
  const LoadedGame loaded = exchange.load();
  const Starts starts = exchange.one_start(loaded);
  const Budget budget = exchange.budget();
  const Telling telling =
      telling_of(loaded.game, starts, exchange.told_program(loaded), exchange.flag("why"), budget);
  return report_explanation(exchange.output(), loaded, starts, telling, Engine::automatic,
                            exchange.flag("misere"), budget);
}

Status ask_repair(Exchange& exchange) {
  if (exchange.has("position")) throw Error("a repair mends a claim on inputs, not on positions");
  const Output& output = exchange.output();
  SourceTuples source_tuples;
  const LoadedGame loaded = exchange.load(&source_tuples);
  const Game& game = loaded.game;
  warn_of_repairs_to_program(output, loaded);
  const Statement statement = own_statement(exchange, game);
  const Range inputs = exchange.starts(loaded, statement.usual_inputs).box.ranges()[0];
  check_covered(output, statement, inputs);
  const Budget budget = exchange.budget();
  const Repairs repairs = find_repairs(
      game, source_tuples, statement,
      {inputs, !exchange.has("n") && !statement.covered, exchange.flag("misere"), 1, 2,
       exchange.has("seconds") ? budget : budget.with_at_most_time(usual_repair_time)});
  const InputFile file = exchange.file();
  exchange.give(mended_json(output, file, repairs, budget.with_grace()));
  return report_repairs(
      output, {game, source_tuples, Source(file.name, file.text), statement, inputs}, repairs);
}

}  // namespace vecgame::playground
