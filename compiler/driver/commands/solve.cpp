#include "runtime/verdict/solve.hpp"

#include <unistd.h>

#include "compiler/driver/commands/commands.hpp"
#include "compiler/driver/numbers.hpp"
#include "compiler/driver/options.hpp"
#include "compiler/driver/output.hpp"
#include "compiler/driver/progress.hpp"
#include "compiler/report/outcomes.hpp"
#include "runtime/engines/by_proof.hpp"

namespace vecgame {
namespace {

// Inputs beyond any box, which only a proof can reach.
Standing solve_huge_inputs(const Arguments& arguments, const LoadedGame& loaded,
                           const Natural& first, const Natural& last) {
  const Question question = read_question(
      arguments, loaded.game,
      starts_in(loaded, Box(loaded.game, Range{1, 1}), true, arguments.has("--misere")));
  if (first < 1 || last - first >= max_solved_positions ||
      (question.engine != Engine::automatic && question.engine != Engine::proof))
    throw Error(
        fmt::format("--n: {} goes beyond the limit of 10^18, past which only a proof answers, for "
                    "at most 10^9 inputs",
                    arguments.text("--n")));
  const auto count = static_cast<std::uint64_t>(last - first + 1);
  const Audience audience = terminal(arguments);
  OutcomeReport report(audience, {first, count, "n = " + arguments.text("--n")});
  const Course course = decide_huge_inputs(question, first, count, report);
  warn_of_idle_options(arguments, course.engine);
  return report.finish(course.obstacle, course.engine);
}

Standing run_solve(const Arguments& arguments) {
  const LoadedGame loaded = load_game(arguments);
  if (arguments.has("--n") && !arguments.has("--position")) {
    const auto [first, last] = parse_natural_range(arguments.text("--n"), "--n");
    if (last > max_entry) return solve_huge_inputs(arguments, loaded, first, last);
  }
  const Starts starts = read_starts(arguments, loaded);
  check_solved_count(starts.box.size());
  Question question = read_question(arguments, loaded.game, starts);
  ProgressBar bar(question);
  Audience audience = terminal(arguments);
  audience.write = [&bar, shares_screen = isatty(STDOUT_FILENO) != 0](std::string_view text) {
    if (shares_screen) bar.remove();
    write_output(text);
  };
  OutcomeReport report(audience, starts);
  const Course course = decide(question, report);
  bar.remove();
  const Standing standing = report.finish(course.obstacle, course.engine);
  warn_of_idle_options(arguments, course.engine);
  return standing;
}

}  // namespace

Command solve_command() {
  return {"solve", "Find who wins: W, L, D for a draw, or ? if undecided",
          "solve programs/power_of_two.vg --n 1..100",
          Parameters{file_parameter, inputs_option, position_option, misere_flag, encoding_option,
                     json_flag} +
              engine_options,
          run_solve};
}

}  // namespace vecgame
