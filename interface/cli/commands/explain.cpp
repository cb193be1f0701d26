#include "interface/cli/commands/commands.hpp"
#include "interface/cli/options.hpp"
#include "interface/cli/terminal.hpp"
#include "interface/api/claims.hpp"

namespace vecgame {
namespace {

Status run_explain(const Arguments& arguments) {
  const LoadedGame loaded = load_game(arguments);
  const Starts starts = read_one_start(arguments, loaded);
  const Budget budget = read_budget(arguments);
  const Telling telling = telling_of(loaded.game, starts, read_told_program(arguments, loaded),
                                     arguments.has("--why"), budget);
  return report_explanation(terminal(arguments), loaded, starts, telling,
                            read_play_engine(arguments), arguments.has("--misere"), budget);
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
          play_options,
      run_explain};
}

}  // namespace vecgame
