#include "runtime/shrink/shrink.hpp"

#include "compiler/driver/claims.hpp"
#include "compiler/driver/commands/commands.hpp"
#include "compiler/driver/game_output.hpp"
#include "compiler/driver/numbers.hpp"
#include "compiler/driver/options.hpp"
#include "compiler/driver/watchdog.hpp"
#include "compiler/report/ruling.hpp"
#include "compiler/report/words.hpp"

namespace vecgame {
namespace {

constexpr std::chrono::seconds default_time(60);

std::string worth(const Shrunk& shrunk) {
  return shrunk.is_proved ? "proved for every n"
                          : fmt::format("verified for n = 1..{}, but not proved", shrink_range);
}

Standing run_shrink(const Arguments& arguments) {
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
  return Standing::done;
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
