// Whether a claim holds, why it does not, and what would mend it.
#include <fmt/ranges.h>

#include "interface/playground/asks.hpp"
#include "interface/report/explain/explanation.hpp"
#include "interface/report/verdicts/proof.hpp"
#include "interface/report/verdicts/repairs.hpp"
#include "interface/report/verdicts/verification.hpp"
#include "runtime/game/parse_range.hpp"

namespace vecgame::playground {
namespace {

// It is named as the starts were: by n, or by every coordinate. It is empty if there is none.
void give_counterexample(Exchange& exchange, const auto& position) {
  const std::size_t count = exchange.has("position") ? position.size() : 1;
  exchange.give(JsonObject().add(
      "counterexample", position.empty()
                            ? Json()
                            : fmt::to_string(fmt::join(std::span(position).first(count), ","))));
}

}  // namespace

Status ask_verify(Exchange& exchange) {
  const Game game = exchange.load();
  const bool has_starts = exchange.has("position") || exchange.has("n");
  const VerifyResult result =
      verify({.game = game,
              .starts = has_starts ? std::optional(exchange.starts(game)) : std::nullopt,
              .options = exchange.options(),
              .detail = exchange.detail()});
  const bool fails = result.verification.verdict == Verification::Verdict::fails;
  give_counterexample(exchange, fails ? result.verification.position : Position{});
  return report_verification(exchange.output(), game, result);
}

Status ask_prove(Exchange& exchange) {
  const Game game = exchange.load();
  ProveRequest request{.game = game, .options = exchange.options(), .detail = exchange.detail()};
  if (exchange.has("position"))
    request.domain = read_domain(game, {exchange.text("position"), "position"});
  const ProveResult result = prove(request);
  give_counterexample(exchange, result.proof.position);
  // The page takes the first line for the verdict, so a program's lemmas wait until after it.
  const Status status = report_proof(exchange.output(), game, result);
  print_lemmas(exchange.output(), result.lemmas);
  return status;
}

Status ask_explain(Exchange& exchange) {
  const Game game = exchange.load();
  const bool tells_why = exchange.flag("why");
  const ExplainRequest request{game, exchange.starts(game), exchange.options(),
                               detail_for(exchange.output(), tells_why || exchange.flag("plies"))};
  return report_explanation(exchange.output(), request, explain(request), tells_why);
}

// "mended" is the text with the repair made. If it is null, "unmended" may say why.
Status ask_repair(Exchange& exchange) {
  if (exchange.has("position")) throw Error("a repair mends a claim on inputs, not on positions");
  RepairRequest request{
      .source = exchange.source(), .options = exchange.options(), .mends_text = true};
  if (exchange.has("n")) request.inputs = parse_range(exchange.text("n"), "n");
  const RepairResult result = repair(request);
  const bool has_repair = !result.repairs.found.empty();
  JsonObject data;
  data.add("mended", has_repair && result.text ? Json(*result.text) : Json());
  if (has_repair && !result.text) data.add("unmended", result.why_no_text.text);
  exchange.give(data);
  return report_repairs(exchange.output(), result);
}

}  // namespace vecgame::playground
