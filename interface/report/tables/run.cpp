#include "interface/report/tables/run.hpp"

#include "compiler/program.hpp"
#include "interface/report/tables/outcomes.hpp"
#include "interface/report/output/words.hpp"

namespace vecgame {

Status report_run(const Output& output, const Program& program, Range inputs,
                    bool shows_steps, const Budget& budget) {
  OutcomeReport report(output,
                       {inputs.first, static_cast<std::uint64_t>(inputs.last - inputs.first + 1),
                        "n = " + range_text(inputs)});
  std::vector<std::string> steps;
  Reservation memory(budget);
  std::uint64_t bytes = 0;
  std::function<void(std::string_view)> trace;
  if (shows_steps) {
    trace = [&](std::string_view line) {
      if (!output.wants_json) return output.print("{}\n", line);
      // A line stands in the list, and in several copies of the JSON on its way out.
      memory.require(bytes += 3 * sizeof(std::string) + 5 * line.size());
      steps.emplace_back(line);
    };
  }
  const Obstacle obstacle = interpret(program, inputs, budget, report, trace);
  return report.finish(obstacle, std::nullopt,
                       shows_steps ? JsonObject().add("trace", steps) : JsonObject());
}

}  // namespace vecgame
