#include "runtime/tools/shrink/shrink.hpp"

#include "interface/cli/claims.hpp"
#include "interface/cli/commands/commands.hpp"
#include "interface/cli/game_output.hpp"
#include "interface/cli/numbers.hpp"
#include "interface/cli/options.hpp"
#include "interface/cli/watchdog.hpp"
#include "interface/report/verdicts/proof.hpp"
#include "interface/report/output/words.hpp"

namespace vecgame {
namespace {

constexpr std::chrono::seconds default_time(60);

std::string worth(const Shrunk& shrunk) {
  return shrunk.is_proved ? "proved for every n"
                          : fmt::format("verified for n = 1..{}, but not proved", shrink_range);
}

Status run_shrink(const Arguments& arguments) {
  const GameOutput output(arguments);
  const LoadedGame loaded = load_game(arguments);
  const Claim claim = read_claim_for_every_input(arguments, loaded.game);
  const Budget budget = read_search_budget(arguments);
  const ShrinkOptions options{
      arguments.choice("--goal", Goal::tuples,
                       {{"tuples", Goal::tuples}, {"coordinates", Goal::coordinates}}),
      static_cast<std::uint64_t>(number_or(arguments, "--seed", 0)),
      read_threads(arguments),
      read_base(arguments),
      arguments.has("--timeout") ? budget : budget.with_at_most_time(default_time),
      [](const Shrunk& best) {
        note(fmt::format("found {}, {}", size_text(best.game), worth(best)));
      }};
  const auto result = shrink(loaded.game, claim, options);
  allow_overtime();
  if (const auto* objection = std::get_if<Ruling>(&result)) {
    note("shrink needs a game that meets its claim");
    return print_ruling(terminal(arguments), claim.text(), *objection);
  }
  output.write(std::get<Shrunk>(result).game);
  note(worth(std::get<Shrunk>(result)));
  return Status::done;
}

}  // namespace

Command shrink_command() {
  return {"shrink", "Look for a smaller game with the same claim, for a minute or until --timeout",
          "shrink programs/power_of_two.vg --timeout 30 -o small.tuples",
          Parameters{file_parameter,
                     expect_option,
                     {"--goal", "tuples|coordinates", "What to have fewest of (default: tuples)"},
                     {"--seed", "N", "Picks the random changes"},
                     game_output_option,
                     format_option,
                     base_option,
                     encoding_option} +
              search_options,
          run_shrink};
}

}  // namespace vecgame
