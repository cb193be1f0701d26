#include "compiler/driver/commands/commands.hpp"
#include "compiler/driver/options.hpp"
#include "compiler/driver/output.hpp"
#include "compiler/report/line.hpp"

namespace vecgame {
namespace {

Standing run_explain(const Arguments& arguments) {
  const LoadedGame loaded = load_game(arguments);
  const Starts starts = read_one_start(arguments, loaded);
  return report_explanation(terminal(arguments), loaded, starts, read_play_engine(arguments),
                            arguments.has("--misere"), read_budget(arguments));
}

}  // namespace

Command explain_command() {
  return {"explain", "Show best play, move by move", "explain programs/power_of_two.vg --n 6",
          Parameters{file_parameter} + start_options + Parameters{encoding_option, json_flag} +
              play_options,
          run_explain};
}

}  // namespace vecgame
