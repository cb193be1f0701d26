#include "interface/cli/commands/commands.hpp"
#include "interface/cli/input.hpp"
#include "interface/cli/starts.hpp"
#include "interface/cli/terminal.hpp"
#include "interface/report/explain/explanation.hpp"

namespace vecgame {
namespace {

Status run_explain(const Arguments& arguments) {
  const Game game = load_game(arguments);
  const Output output = terminal(arguments);
  const bool tells_why = arguments.has("--why");
  const ExplainRequest request{
      game, read_starts(arguments, game), read_options(arguments),
      detail_for(output, (!output.wants_json && arguments.has("--plies")) || tells_why)};
  return report_explanation(output, request, explain(request), tells_why);
}

}  // namespace

Command explain_command() {
  return {
      "explain", "Show best play, move by move", "explain programs/power_of_two.vg --n 6",
      Parameters{file_parameter} + start_options +
          Parameters{{"--why", "", "At each ply, show the tuples that only one coordinate forbids"},
                     plies_flag,
                     encoding_option,
                     json_flag} +
          engine_options,
      run_explain};
}

}  // namespace vecgame
