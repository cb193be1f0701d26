#include "compiler/driver/input.hpp"
#include "compiler/driver/numbers.hpp"
#include "compiler/driver/outcomes.hpp"
#include "compiler/driver/solving.hpp"

namespace vecgame {
namespace {

using Verdict = Verification::Verdict;

constexpr Range default_inputs{1, 1024};

ExitStatus run(const Arguments& arguments) {
  const LoadedGame loaded = load_game(arguments);
  const Claim claim = load_claim(arguments, loaded.game);
  const Range inputs = arguments.has("--n") ? read_inputs(arguments, loaded) : default_inputs;
  const Verification result =
      verify(loaded.game, claim.text(), inputs, read_solve_options(arguments));
  const bool holds = result.verdict == Verdict::holds;
  const bool fails = result.verdict == Verdict::fails;
  if (arguments.has("--json")) {
    Json object{{"verdict", holds   ? "holds"
                            : fails ? "fails"
                                    : "undecided"},
                {"counterexample", fails ? Json(result.position[0]) : Json()}};
    add_effort(object, result.effort);
    print_json(object);
  } else if (holds) {
    print("holds: {} for n = {} (by the {})\n", claim.text(), format_range(inputs),
          engine_name(result.effort.engine));
  } else if (fails) {
    print("fails at n = {}: the claim says that {}, but {}\n", result.position[0],
          in_words(result.expected), in_words(result.found));
  } else {
    print("undecided at n = {}: {}\n", result.position[0], reason(result.effort));
  }
  return holds ? ExitStatus::done : fails ? ExitStatus::claim_fails : ExitStatus::undecided;
}

}  // namespace

Command verify_command() {
  return {"verify", "Check a game against its claim on a range of inputs",
          "verify programs/power_of_two.vg --n 1..65536",
          Parameters{file_parameter, inputs_option, expect_option, encoding_option, json_flag} +
              engine_options,
          run};
}

}  // namespace vecgame
