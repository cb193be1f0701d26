#include <vecgame/requests/improve.hpp>

#include "interface/cli/commands/commands.hpp"
#include "interface/cli/game_output.hpp"
#include "interface/cli/input.hpp"
#include "interface/cli/options.hpp"
#include "interface/cli/watchdog.hpp"
#include "interface/report/output/words.hpp"
#include "interface/report/verdicts/verdicts.hpp"

namespace vecgame {
namespace {

Status run_shrink(const Arguments& arguments) {
  const GameOutput output(arguments);
  const Game game = load_game(arguments);
  const ShrinkResult result =
      shrink({game, read_expect(arguments), arguments.choice("--goal", Goal::tuples, goal_choices),
              static_cast<std::uint64_t>(number_or(arguments, "--seed", 0)),
              read_options(arguments), [](const Shrunk& best) {
                note(fmt::format("found {}, {}", size_text(best.game), worth_of(best)));
              }});
  allow_overtime();

  if (const auto* objection = std::get_if<Proof>(&result.best)) {
    note("shrink needs a game that meets its claim");
    return print_verdict(terminal(arguments), game, {}, result.claim, *objection);
  }
  output.write(std::get<Shrunk>(result.best).game);
  note(worth_of(std::get<Shrunk>(result.best)));
  return Status::done;
}

}  // namespace

Command shrink_command() {
  return {"shrink", "Look for a smaller game with the same claim, for a minute or until --timeout",
          "shrink programs/power_of_two.vg --timeout 30 -o small.tuples",
          Parameters{file_parameter,
                     expect_option,
                     expect_list_option,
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
