#include "interface/report/tables/run.hpp"

#include "interface/cli/commands/commands.hpp"
#include "interface/cli/numbers.hpp"
#include "interface/cli/options.hpp"
#include "interface/cli/terminal.hpp"

namespace vecgame {
namespace {

Status run_program(const Arguments& arguments) {
  const Range inputs = parse_range(arguments.text("--n"), "--n");
  const Program program = parse_program(terminal(arguments), read_file(arguments.text("PROGRAM")));
  return report_run(terminal(arguments), program, inputs, arguments.has("--trace"),
                    read_budget(arguments));
}

}  // namespace

Command run_command() {
  return {"run", "Interpret a program, without compiling it",
          "run programs/power_of_two.vg --n 4 --trace",
          Parameters{{"PROGRAM", "", "A program; - is standard input", false, Access::reads},
                     inputs_option,
                     {"--trace", "", "Show each step"},
                     json_flag} +
              limit_options,
          run_program};
}

}  // namespace vecgame
