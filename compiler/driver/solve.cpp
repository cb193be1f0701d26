#include "compiler/driver/input.hpp"
#include "compiler/driver/numbers.hpp"
#include "compiler/driver/outcomes.hpp"
#include "compiler/driver/solving.hpp"

namespace vecgame {
namespace {

ExitStatus run(const Arguments& arguments) {
  const LoadedGame loaded = load_game(arguments);
  const Range inputs = read_inputs(arguments, loaded);
  const auto [outcomes, effort] = solve(loaded.game, inputs, read_solve_options(arguments));
  if (arguments.has("--json")) {
    Json object{{"from", inputs.first}, {"to", inputs.last}, {"outcomes", outcomes}};
    add_effort(object, effort);
    print_json(object);
  } else {
    print_outcomes(inputs, outcomes);
  }
  return finish_outcomes(inputs, outcomes, reason(effort));
}

}  // namespace

Command solve_command() {
  return {"solve", "Find who wins: W, L, D for a draw, or ? if undecided",
          "solve programs/power_of_two.vg --n 1..100",
          Parameters{file_parameter, inputs_option, encoding_option, json_flag} + engine_options,
          run};
}

}  // namespace vecgame
