#include "interface/playground/answer.hpp"

#include <algorithm>
#include <map>
#include <new>

#include <fmt/ranges.h>
#include <vecgame/synthesize.hpp>

#include "compiler/program.hpp"
#include "interface/playground/matches.hpp"
#include "interface/report/explain/explanation.hpp"
#include "interface/report/graphs/graph.hpp"
#include "interface/report/output/words.hpp"
#include "interface/report/tables/nim_values.hpp"
#include "interface/report/tables/outcomes.hpp"
#include "interface/report/verdicts/verdicts.hpp"
#include "runtime/base/ascii.hpp"
#include "runtime/claim/claim.hpp"
#include "runtime/game/parse_range.hpp"

namespace vecgame::playground {
namespace {

// What is made from a text: its tuples, its graphs and its solution.

constexpr std::size_t most_listed_tuples = 500;
constexpr std::size_t most_listed_entries = 50'000;
// Of an open game, the tuples that are listed are those for heaps of this size.
constexpr std::int64_t sample_heap = 4;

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
  Claim::about_inputs(text + game.expect, game.coordinates(), file.name, game.definitions);
}

Status ask_describe(Exchange& exchange) {
  const Game game = exchange.load();
  if (!game.expect.empty()) check_claim_in_place(exchange.source().file, game);
  const Range inputs = game.expect.empty() ? default_inputs : game.range.value_or(default_inputs);
  exchange.give(
      JsonObject()
          .add("kind", !game.program                       ? "tuples"
                       : game.program->contents().routines ? "structured"
                                                           : "states")
          .add("hasEscape", game.program && game.program->contents().escape)
          .add("size", size_text(game))
          .add("coordinates", game.coordinates())
          .add("claim", game.expect.empty() ? Json() : Json(game.expect))
          .add("inputs", range_text(inputs))
          .add("tuples", game.is_open()
                             ? first_tuples(finite_game(
                                   game, ranges_at(Position(game.dimension(), sample_heap))))
                             : first_tuples(game))
          .add("tupleCount", game.is_open() ? Json() : Json(game.tuples().size())));
  return Status::done;
}

Status ask_synthesize(Exchange& exchange) {
  const SynthesizeResult result =
      synthesize({.claim = {exchange.text("claim"), "claim"}, .limits = exchange.options().limits});
  exchange.output().write(result.program);
  exchange.give(JsonObject().add("whyStructured", result.why_structured));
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
  const Markup markup = exchange.choice("markup", markup_choices);
  const Game game = exchange.load();
  SolutionRequest request{.game = game, .markup = markup, .options = exchange.options()};
  request.options.misere = false;  // the page's box is about play, and a solution is of the problem
  const auto [text, attempt, gaps, advice] = solution(request);
  if (!text) return report_proof(exchange.output(), game, attempt);
  exchange.output().write(*text);
  return Status::done;  // the page saves a solution with gaps too, which names them at its top
}

// Outcomes and nim-values, with no verdict on a claim.

constexpr std::int64_t longest_strip = 4096;
constexpr std::int64_t widest_plane = 1024;
constexpr std::int64_t farthest_corner = (std::int64_t{1} << 53) - widest_plane;

Status tell_if_whole(const Output& output, const Totals& totals) {
  if (totals.undecided == 0) return Status::done;
  output.print("undecided: {}\n", output.reason(totals.effort.obstacle()));
  return Status::undecided;
}

// Gives `outcomes` a letter for each position.
Totals solve_into(std::string& outcomes, SolveRequest request) {
  request.sink = [&](std::string_view letters) {
    outcomes += letters;
    return true;
  };
  Totals totals = solve(request);
  outcomes.resize(static_cast<std::size_t>(request.starts.box.size()), '?');
  return totals;
}

Status ask_strip(Exchange& exchange) {
  const Game game = exchange.load();
  const std::int64_t first = parse_range(exchange.text("from"), "n").first;
  const std::int64_t count = exchange.number("count", {1, longest_strip});
  const Starts starts = Starts::inputs(first, std::min(first + count - 1, max_entry));
  std::string outcomes;
  const Totals totals = solve_into(outcomes, {game, starts, exchange.options()});
  const std::string claimed = claimed_outcomes(game, starts, exchange.options());
  std::vector<std::size_t> conflicts;
  for (std::size_t i = 0; i < outcomes.size(); ++i) {
    if (claimed[i] != ' ' && outcomes[i] != '?' && outcomes[i] != claimed[i])
      conflicts.push_back(i);
  }
  exchange.give(JsonObject()
                    .add("first", first)
                    .add("outcomes", outcomes)
                    .add("claimed", claimed)
                    .add("conflicts", conflicts));
  return tell_if_whole(exchange.output(), totals);
}

Status ask_solve(Exchange& exchange) {
  const Game game = exchange.load();
  const Starts starts = exchange.starts(game);
  OutcomeReport report(exchange.output(), starts);
  const Effort effort =
      solve({game, starts, exchange.options(), std::bind_front(&OutcomeReport::take, &report)})
          .effort;
  return report.finish(effort.obstacle(), effort.engine);
}

Status ask_grundy(Exchange& exchange) {
  const Game game = exchange.load();
  const Starts starts = exchange.starts(game);
  ValueReport report(exchange.output(), game, starts);
  const Totals totals =
      grundy({game, starts, exchange.options(), std::bind_front(&ValueReport::take, &report)});
  Closing closing;
  report.finish(closing);
  closing.add_engine(totals.effort.engine);
  if (totals.undecided > 0) closing.obstacle = totals.effort.obstacle();
  return closing.tell(exchange.output());
}

Status ask_period(Exchange& exchange) {
  const Game game = exchange.load();
  const PeriodRequest request{game, exchange.flag("values"), exchange.options()};
  const Period found = period(request);
  exchange.give(JsonObject().add(
      "rays", found.verdict == Proof::Verdict::proved ? Json(found.rays) : Json()));
  return report_period(exchange.output(), game, mode_of(request), found);
}

Status ask_plane(Exchange& exchange) {
  const Game game = exchange.load();
  if (game.dimension() < 2) throw Error("a plane needs two coordinates, and this game has one");
  const auto side = [&](const char* corner, const char* length) {
    const std::int64_t first = exchange.number(corner, {0, farthest_corner});
    return Range{first, first + exchange.number(length, {1, widest_plane}) - 1};
  };
  std::vector<Range> ranges{side("x", "width"), side("y", "height")};
  ranges.resize(game.dimension(), {0, 0});
  const Starts starts = Starts::positions(ranges);

  std::string outcomes;
  std::vector<NimValue> values;
  const auto keep = [&](std::span<const NimValue> more) {
    values.insert(values.end(), more.begin(), more.end());
    return true;
  };
  const Totals totals = exchange.flag("values")
                            ? grundy({game, starts, exchange.options(), keep})
                            : solve_into(outcomes, {game, starts, exchange.options()});
  exchange.give(JsonObject().add("outcomes", outcomes).add("values", values));
  return tell_if_whole(exchange.output(), totals);
}

Status ask_point(Exchange& exchange) {
  const Starts starts = exchange.starts(Game({"x", "y"}, {}));
  if (starts.box.size() > 1) throw Error("this takes one position, not a range");
  exchange.give(JsonObject().add("point", starts.box.at(0)));
  return Status::done;
}

// Whether a claim holds, why it does not, and what would mend it.

// It is named as the starts were: by n, or by every coordinate. It is empty if there is none.
void give_counterexample(Exchange& exchange, const auto& position) {
  const std::size_t count = exchange.has("position") ? position.size() : 1;
  exchange.give(JsonObject().add(
      "counterexample", position.empty()
                            ? Json()
                            : fmt::to_string(fmt::join(std::span(position).first(count), ","))));
}

Status ask_verify(Exchange& exchange) {
  const Game game = exchange.load();
  const bool has_starts = exchange.has("position") || exchange.has("n");
  VerifyRequest request{.game = game,
                        .expect = {exchange.claim()},
                        .starts = has_starts ? std::optional(exchange.starts(game)) : std::nullopt,
                        .options = exchange.options(),
                        .detail = exchange.detail(),
                        .values = exchange.flag("values")};
  if (exchange.has("otherText")) {
    const Text other{exchange.text("otherText"), exchange.text("otherName")};
    request.against = OtherGame{load({.file = other, .is_name_stale = true}), other.name};
  }
  const VerifyResult result = verify(request);
  const bool fails = result.verification.verdict == Verification::Verdict::fails;
  give_counterexample(exchange, fails ? result.verification.position : Position{});
  return report_verification(exchange.output(), game, result);
}

Status ask_prove(Exchange& exchange) {
  const Game game = exchange.load();
  ProveRequest request{.game = game,
                       .claim = exchange.claim(),
                       .options = exchange.options(),
                       .detail = exchange.detail(),
                       .values = exchange.flag("values")};
  if (exchange.has("position"))
    request.domain = read_domain(game, {exchange.text("position"), "position"});
  const ProveResult result = prove(request);
  give_counterexample(exchange, result.proof.position);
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
  RepairRequest request{.source = exchange.source(),
                        .expect = {exchange.claim()},
                        .options = exchange.options(),
                        .mends_text = true};
  if (exchange.has("n")) request.inputs = parse_range(exchange.text("n"), "n");
  const RepairResult result = repair(request);
  const bool has_repair = !result.repairs.found.empty();
  JsonObject data;
  data.add("mended", has_repair && result.text ? Json(*result.text) : Json());
  if (has_repair && !result.text) data.add("unmended", result.why_no_text.text);
  exchange.give(data);
  // The page takes the first line for the verdict, and the report begins with the fault.
  if (!exchange.output().wants_json && !result.repairs.as_it_is) {
    exchange.output().write(has_repair ? "A repair was found.\n" : "No repair was found.\n");
  }
  return report_repairs(exchange.output(), result);
}

Status dispatch(Exchange& exchange) {
  static const std::map<std::string, Status (*)(Exchange&)> asks{
      {"describe", ask_describe},    {"tuples", ask_tuples},
      {"graph", ask_graph},          {"solution", ask_solution},
      {"strip", ask_strip},          {"solve", ask_solve},
      {"grundy", ask_grundy},        {"period", ask_period},
      {"plane", ask_plane},          {"verify", ask_verify},
      {"prove", ask_prove},          {"explain", ask_explain},
      {"repair", ask_repair},        {"play", ask_play},
      {"coinGames", ask_coin_games}, {"coinPlay", ask_coin_play},
      {"coinCheck", ask_coin_check}, {"synthesize", ask_synthesize},
      {"point", ask_point}};
  const auto found = asks.find(exchange.text("ask"));
  if (found == asks.end()) throw Error("there is no such request");
  return found->second(exchange);
}

}  // namespace

// After an exception, whatever was written is dropped, since it may be half of a result.
std::string answer(const std::string& request, const Progress& progress) try {
  Exchange exchange(request, progress);
  return exchange.reply(dispatch(exchange));
} catch (const OutOfReach& reach) {
  return reply_text("undecided", "undecided: " + reach.obstacle().text);
} catch (const std::bad_alloc&) {
  return reply_text("undecided", "undecided: the browser gives no more memory");
} catch (const std::exception& error) {
  return reply_text("refused", error.what());
}

}  // namespace vecgame::playground
