#include "compiler/driver/claims.hpp"
#include "compiler/driver/line_table.hpp"
#include "compiler/driver/numbers.hpp"
#include "compiler/driver/outcomes.hpp"
#include "compiler/driver/progress.hpp"
#include "compiler/driver/solving.hpp"
#include "compiler/driver/starts.hpp"
#include "runtime/claim/sequence.hpp"

namespace vecgame {
namespace {

using Verdict = Verification::Verdict;

constexpr Range default_inputs{1, 1024};
// A list that runs past this, as most b-files do, is checked on the default range unless asked.
constexpr std::int64_t max_default_list = 1 << 20;
// The line of play is a courtesy, and must not hold up the verdict.
constexpr std::uint64_t max_explained_positions = 1'000'000;
constexpr std::uint64_t max_explained_bytes = 256 << 20;

struct Wanted {
  std::string text;
  Expectation expectation;
  std::optional<Range> covered;  // the inputs that the claim speaks of, if not all
  Range inputs = default_inputs;
};

Wanted read_list(const Arguments& arguments) {
  if (arguments.has("--expect")) throw Error("give --expect or --expect-list, not both");
  if (arguments.has("--position"))
    throw Error("--expect-list lists inputs, so it takes no --position");
  const InputFile file = read_file(arguments.text("--expect-list"));
  const Sequence sequence = read_sequence(Source(file.name, file.text));
  const std::int64_t last = sequence.last > max_entry ? max_entry : sequence.last.get_si();
  return {
      "the list in " + file.name,
      [terms = sequence.terms](const Position& position) { return terms.contains(position[0]); },
      Range{0, last},
      last <= max_default_list ? Range{std::min<std::int64_t>(1, last), last} : default_inputs};
}

Wanted read_expression(const Arguments& arguments, const Game& game, Scope scope) {
  const Claim claim = read_claim(arguments, game, scope);
  return {claim.text(), [claim](const Position& position) { return claim.is_true_at(position); },
          arguments.has("--expect") ? std::nullopt : game.range,
          game.range.value_or(default_inputs)};
}

Wanted read_wanted(const Arguments& arguments, const Game& game) {
  const Scope scope = arguments.has("--position") ? Scope::positions : Scope::inputs;
  Wanted wanted = arguments.has("--expect-list") ? read_list(arguments)
                                                 : read_expression(arguments, game, scope);
  if (!arguments.has("--where")) return wanted;
  const Claim filter = parse_claim(arguments.text("--where"), "--where", game, scope);
  wanted.text += " where " + filter.text();
  wanted.expectation = [filter, inner = wanted.expectation](const Position& position) {
    return filter.is_true_at(position) ? inner(position) : std::nullopt;
  };
  return wanted;
}

void print_failure(const LoadedGame& loaded, const Starts& starts, const Verification& result,
                   Limits limits) {
  print("fails at {}: the claim says that {}, but {}\n", starts.name(result.position),
        in_words(result.expected), in_words(result.found));
  flush_output();
  limits.max_positions = std::min(limits.max_positions, max_explained_positions);
  limits.memory = std::min(limits.memory, max_explained_bytes);
  Advisor advisor(loaded.game, limits, false, Loser::plays_fair);
  const Line line = best_line(advisor, starts.played(result.position));
  if (line.end == Line::End::undecided)
    return print("The play is too long to show here; try explain.\n");
  print_line(loaded, advisor, line);
}

ExitStatus run(const Arguments& arguments) {
  const LoadedGame loaded = load_game(arguments);
  const Wanted wanted = read_wanted(arguments, loaded.game);
  const Starts starts = read_starts(arguments, loaded, wanted.inputs);
  const Range inputs = starts.box.ranges()[0];
  if (wanted.covered &&
      (inputs.first < wanted.covered->first || inputs.last > wanted.covered->last)) {
    throw Error(fmt::format("the claim covers only n = {}; give --expect to go beyond",
                            format_range(*wanted.covered)));
  }
  const SolveOptions options = read_solve_options(arguments);
  int checked = 0;
  // The claim speaks of the positions as they were named.
  const std::vector<Range> played = starts.played();
  const auto as_named = [&](Position position) {
    for (std::size_t i = 0; i < position.size(); ++i)
      position[i] -= played[i].first - starts.box.ranges()[i].first;
    return position;
  };
  const auto expectation = [&](const Position& position) {
    const std::optional<bool> should_win = wanted.expectation(as_named(position));
    if (should_win && checked < 2) ++checked;
    return should_win;
  };
  Verification result = with_progress(options, [&](const SolveOptions& shown) {
    return verify(loaded.game, expectation, played, shown);
  });
  result.position = as_named(result.position);

  if (result.verdict == Verdict::holds && checked == 0)
    throw Error("--where is false at every position");

  const bool holds = result.verdict == Verdict::holds;
  const bool fails = result.verdict == Verdict::fails;
  const Position last_agreed = starts.box.at(std::max<std::uint64_t>(result.agreed, 1) - 1);
  if (arguments.has("--json")) {
    Json object{{"verdict", holds   ? "holds"
                            : fails ? "fails"
                                    : "undecided"},
                {"counterexample", fails ? start_json(starts, result.position) : Json()},
                {"from", start_json(starts, starts.box.at(0))},
                {"to", start_json(starts, starts.box.at(starts.box.size() - 1))},
                {"holds_to", result.agreed > 0 ? start_json(starts, last_agreed) : Json()}};
    add_effort(object, result.effort);
    print_json(object);
  } else if (holds) {
    print("holds: {} for {} (by the {})\n", wanted.text, starts.name(),
          engine_name(result.effort.engine));
  } else if (fails) {
    print_failure(loaded, starts, result, options.limits);
  } else {
    print("undecided at {}: {}\n", starts.name(result.position), reason(result.effort));
    if (checked > (result.expected != Outcome::undecided ? 1 : 0)) {
      print("settled: {} holds from {} to {}\n", wanted.text, starts.name(starts.box.at(0)),
            starts.name(last_agreed));
    }
  }
  return holds ? ExitStatus::done : fails ? ExitStatus::claim_fails : ExitStatus::undecided;
}

}  // namespace

Command verify_command() {
  return {"verify", "Check a game against its claim on a range of inputs",
          "verify programs/power_of_two.vg --n 1..65536",
          Parameters{file_parameter,
                     inputs_option,
                     position_option,
                     expect_option,
                     {"--expect-list", "FILE", "The winning inputs, as numbers or an OEIS b-file"},
                     {"--where", "EXPR", "Check only the positions where this is true"},
                     encoding_option,
                     json_flag} +
              engine_options,
          run};
}

}  // namespace vecgame
