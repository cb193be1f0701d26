#include "compiler/driver/input.hpp"
#include "compiler/driver/numbers.hpp"
#include "compiler/driver/outcomes.hpp"
#include "compiler/driver/solving.hpp"
#include "compiler/program.hpp"

namespace vecgame {
namespace {

ExitStatus run(const Arguments& arguments) {
  const Range inputs = parse_range(arguments.text("--n"), "--n");
  const Program program = parse_program(read_file(arguments.text("PROGRAM")));
  const bool is_json = arguments.has("--json");
  std::vector<std::string> lines;
  std::function<void(std::string_view)> trace;
  if (arguments.has("--trace")) {
    trace = [&](std::string_view line) {
      is_json ? void(lines.emplace_back(line)) : print("{}\n", line);
    };
  }
  const auto [outcomes, limit] = interpret(program, inputs, read_limits(arguments), trace);
  if (is_json) {
    Json object{{"from", inputs.first}, {"to", inputs.last}, {"outcomes", outcomes}};
    if (limit != Limit::none) object["reason"] = describe(limit);
    if (trace) object["trace"] = lines;
    print_json(object);
  } else {
    print_outcomes(inputs, outcomes);
  }
  return finish_outcomes(inputs, outcomes, describe(limit));
}

}  // namespace

Command run_command() {
  return {"run", "Interpret a program, without compiling it",
          "run programs/power_of_two.vg --n 4 --trace",
          Parameters{{"PROGRAM", "", "A program; - is standard input"},
                     inputs_option,
                     {"--trace", "", "Show each step"},
                     json_flag} +
              limit_options,
          run};
}

}  // namespace vecgame
