#include "compiler/report/run.hpp"

#include "compiler/program.hpp"
#include "compiler/report/outcomes.hpp"
#include "compiler/report/words.hpp"

namespace vecgame {

Standing report_run(const Audience& audience, const Program& program, Range inputs,
                    bool shows_steps, const Budget& budget) {
  OutcomeReport report(audience,
                       {inputs.first, static_cast<std::uint64_t>(inputs.last - inputs.first + 1),
                        "n = " + range_text(inputs)});
  std::vector<std::string> steps;
  Reservation memory(budget);
  std::uint64_t bytes = 0;
  std::function<void(std::string_view)> trace;
  if (shows_steps) {
    trace = [&](std::string_view line) {
      if (!audience.wants_json) return audience.print("{}\n", line);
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
