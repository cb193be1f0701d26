#include <vecgame/requests/solve.hpp>

#include "interface/cli/commands/commands.hpp"
#include "interface/cli/input.hpp"
#include "interface/cli/starts.hpp"
#include "interface/cli/terminal.hpp"
#include "interface/report/tables/outcomes.hpp"
#include "runtime/game/parse_range.hpp"

namespace vecgame {
namespace {

Status run_program(const Arguments& arguments) {
  const Range inputs = parse_range(arguments.text("--n"), "--n");
  const Program program = load_program(read_source(arguments, "PROGRAM"));
  const Output output = terminal(arguments);
  const Starts starts = Starts::inputs(inputs.first, inputs.last);
  OutcomeReport report(output, starts);
  RunRequest request{program, inputs, read_stoppable_limits(arguments),
                     std::bind_front(&OutcomeReport::take, &report)};

  std::vector<std::string> steps;
  Reservation memory{Budget(request.limits)};
  if (arguments.has("--trace")) {
    request.trace = [&, bytes = std::uint64_t{0}](std::string_view line) mutable {
      if (!output.wants_json) return output.print("{}\n", line);
      // A line stands in the list, and in several copies of the JSON on its way out.
      memory.require(bytes += 3 * sizeof(std::string) + 5 * line.size());
      steps.emplace_back(line);
    };
  }
  const Obstacle obstacle = run(request);
  return report.finish(obstacle, std::nullopt,
                       request.trace ? JsonObject().add("trace", steps) : JsonObject());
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
