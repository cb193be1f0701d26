#include "interface/cli/commands/commands.hpp"
#include "interface/cli/input.hpp"
#include "interface/cli/progress.hpp"
#include "interface/cli/starts.hpp"
#include "interface/cli/terminal.hpp"
#include "interface/report/verdicts/verdicts.hpp"

namespace vecgame {
namespace {

Status run_verify(const Arguments& arguments) {
  const Game game = load_game(arguments);
  VerifyRequest request{game,
                        read_expect(arguments),
                        read_any_starts(arguments, game),
                        arguments.given("--where"),
                        read_options(arguments),
                        read_detail(arguments)};
  if (arguments.has("--against")) {
    const LoadRequest other{.file = read_file(arguments.text("--against")), .warn = warn};
    request.against = OtherGame{load(other), other.file.name};
  }
  request.values = arguments.has("--values");
  ProgressBar bar(request.options);
  const VerifyResult result = verify(request);
  bar.remove();
  warn_of_idle_options(arguments, result.verification.effort.engine);
  return report_verification(terminal(arguments), game, result);
}

}  // namespace

Command verify_command() {
  return {"verify", "Check a game against its claim on a range of inputs",
          "verify programs/power_of_two.vg --n 1..65536",
          Parameters{file_parameter,
                     inputs_option,
                     position_option,
                     expect_option,
                     expect_list_option,
                     {"--against", "FILE", "Claim the same outcomes as in this game", false,
                      Access::reads},
                     {"--where", "EXPR", "Check only the positions where this is true"},
                     {"--values", "", "The claim is the nim-value of each position"},
                     misere_flag,
                     plies_flag,
                     encoding_option,
                     json_flag} +
              engine_options,
          run_verify};
}

}  // namespace vecgame
