// What is made from a text: its tuples, its graphs and its solution.

#include <algorithm>

#include "compiler/program.hpp"
#include "interface/playground/asks.hpp"
#include "interface/report/graphs/graph.hpp"
#include "interface/report/output/words.hpp"
#include "interface/report/verdicts/proof.hpp"
#include "runtime/base/ascii.hpp"
#include "runtime/claim/claim.hpp"

namespace vecgame::playground {
namespace {

constexpr std::size_t most_listed_tuples = 500;
constexpr std::size_t most_listed_entries = 50'000;

std::vector<Json> first_tuples(const Game& game) {
  const std::size_t count =
      std::min({game.tuples().size(), most_listed_tuples, most_listed_entries / game.dimension()});
  std::vector<Json> tuples;
  tuples.reserve(count);
  for (std::size_t i = 0; i < count; ++i) {
    std::vector<std::string> entries;
    entries.reserve(game.dimension());
    for (const std::int64_t entry : game.tuples()[i]) entries.push_back(std::to_string(entry));
    tuples.push_back(JsonObject().add("label", game.labels()[i]).add("entries", entries).value());
  }
  return tuples;
}

// The claim is read where it stands, with all before it blanked, so that a fault has its place.
void check_claim_in_place(const Text& file, const Game& game) {
  const std::size_t start =
      file.text.find(game.expect, ascii::lower_case(file.text).find("expect"));
  std::string text = file.text.substr(0, start == std::string::npos ? 0 : start);
  std::ranges::replace_if(
      text, [](char letter) { return letter != '\n'; }, ' ');
  Claim::about_inputs(text + game.expect, game.coordinates(), file.name);
}

}  // namespace

Status ask_describe(Exchange& exchange) {
  const Game game = exchange.load();
  if (!game.expect.empty()) check_claim_in_place(exchange.source().file, game);
  const Range inputs = game.expect.empty() ? default_inputs : game.range.value_or(default_inputs);
  exchange.give(JsonObject()
                    .add("kind", !game.program                       ? "tuples"
                                 : game.program->contents().routines ? "structured"
                                                                     : "states")
                    .add("size", size_text(game))
                    .add("coordinates", game.coordinates())
                    .add("claim", game.expect.empty() ? Json() : Json(game.expect))
                    .add("inputs", range_text(inputs))
                    .add("tuples", first_tuples(game))
                    .add("tupleCount", game.tuples().size()));
  return Status::done;
}

Status ask_tuples(Exchange& exchange) {
  const auto format = exchange.choice("format", format_choices);
  exchange.output().write(write_game(exchange.load(), format));
  return Status::done;
}

Status ask_graph(Exchange& exchange) {
  GraphResult result;
  if (exchange.text("kind") == "strategy") {
    const Game game = exchange.load();
    const Starts start = exchange.starts(game);
    if (start.box.size() > 1) throw Error("this takes one position, not a range");
    result = graph(PlayGraphRequest{
        .game = game, .starts = start, .only_strategy = true, .options = exchange.options()});
  } else {
    const bool as_machine = exchange.choice<bool>("kind", {{"program", false}, {"machine", true}});
    result = graph(ProgramGraphRequest{load_program(exchange.source()), as_machine,
                                       exchange.options().limits});
  }
  exchange.output().write(result.dot);
  return remark_on(exchange.output(), result);
}

Status ask_solution(Exchange& exchange) {
  const auto markup =
      exchange.choice<Markup>("markup", {{"latex", Markup::latex}, {"markdown", Markup::markdown}});
  const Game game = exchange.load();
  SolutionRequest request{.game = game, .markup = markup, .options = exchange.options()};
  request.options.misere = false;  // the page's box is about play, and a solution is of the problem
  const auto [text, attempt] = solution(request);
  if (!text) return report_proof(exchange.output(), game, attempt);
  exchange.output().write(*text);
  return Status::done;
}

}  // namespace vecgame::playground
