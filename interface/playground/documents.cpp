// What is made from a text: its tuples, its graphs and its solution.

#include <algorithm>

#include "interface/playground/asks.hpp"
#include "compiler/program.hpp"
#include "interface/report/output/words.hpp"
#include "interface/api/argument.hpp"
#include "interface/api/claims.hpp"
#include "interface/api/graphs.hpp"
#include "runtime/proof/automata/claim_automaton.hpp"
#include "runtime/base/ascii.hpp"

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
Claim claim_in_place(const InputFile& file, const Game& game) {
  const std::size_t start =
      file.text.find(game.expect, ascii::lower_case(file.text).find("expect"));
  std::string text = file.text.substr(0, start == std::string::npos ? 0 : start);
  std::ranges::replace_if(
      text, [](char letter) { return letter != '\n'; }, ' ');
  return Claim::about_inputs(text + game.expect, game.coordinates(), file.name);
}

Status draw_strategy(Exchange& exchange) {
  const LoadedGame loaded = exchange.load();
  const PositionPicture picture =
      draw_positions(loaded, exchange.one_start(loaded), exchange.flag("misere"), Moves::strategy,
                     usual_nodes, {exchange.budget()});
  exchange.output().write(picture.dot);
  return remark_on(exchange.output(), picture, usual_nodes);
}

}  // namespace

Status ask_describe(Exchange& exchange) {
  const LoadedGame loaded = exchange.load();
  const Game& game = loaded.game;
  const Range inputs =
      game.expect.empty()
          ? Statement().usual_inputs
          : Statement::of(claim_in_place(exchange.file(), game), game, true).usual_inputs;
  exchange.give(JsonObject()
                    .add("kind", !loaded.program                       ? "tuples"
                                 : loaded.program->contents().routines ? "structured"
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
  const auto format = exchange.choice<Format>("format", {{"tuples", Format::tuples},
                                                         {"csv", Format::csv},
                                                         {"json", Format::json},
                                                         {"latex", Format::latex}});
  exchange.output().write(write_game(exchange.load().game, format));
  return Status::done;
}

Status ask_graph(Exchange& exchange) {
  if (exchange.text("kind") == "strategy") return draw_strategy(exchange);
  const auto form = exchange.choice<ProgramForm>(
      "kind", {{"program", ProgramForm::as_written}, {"machine", ProgramForm::compiled}});
  const InputFile file = exchange.file();
  if (!file.holds_program()) {
    // A text that is no tuple file either gets the message that says why.
    exchange.load();
    throw Error("a tuple file has no states to draw");
  }
  exchange.output().write(program_graph(exchange.output(), file, form, {exchange.budget()}));
  return Status::done;
}

Status ask_solution(Exchange& exchange) {
  const Output& output = exchange.output();
  const auto markup =
      exchange.choice<Markup>("markup", {{"latex", Markup::latex}, {"markdown", Markup::markdown}});
  const LoadedGame loaded = exchange.load();
  const Machine& machine = machine_to_argue(loaded, exchange.encoding());
  warn_of_narrow_claim(output, loaded.game);
  const Claim claim = own_claim(output, loaded.game, Scope::inputs);
  const auto [status, text] =
      argue(output, machine, loaded, claim, bases_for(claim), markup, exchange.budget());
  output.write(text);
  return status;
}

}  // namespace vecgame::playground
