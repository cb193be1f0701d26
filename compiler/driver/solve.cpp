#include "compiler/driver/outcomes.hpp"
#include "compiler/driver/progress.hpp"
#include "compiler/driver/proofs.hpp"
#include "compiler/driver/solve_by_proof.hpp"
#include "compiler/driver/solving.hpp"
#include "compiler/driver/starts.hpp"

namespace vecgame {
namespace {

// A row for each run of the last coordinate that varies, led by its first position.
void print_rows(const Box& box, std::string_view outcomes) {
  if (box.size() == 1) {
    return print("{}: {}\n", tuple_text(box.at(0)),
                 letter_and_words(static_cast<Outcome>(outcomes[0])));
  }
  std::size_t length = 1;
  for (const auto [first, last] : box.ranges()) {
    if (first < last) length = last - first + 1;
  }
  const std::size_t width = tuple_text(box.at(box.size() - length)).size();
  for (std::size_t row = 0; row < box.size(); row += length) {
    print("{:{}}  {}\n", tuple_text(box.at(row)), width, outcomes.substr(row, length));
  }
}

ExitStatus run(const Arguments& arguments) {
  const LoadedGame loaded = load_game(arguments);
  const SolveOptions options = read_solve_options(arguments);
  if (const auto status = solve_by_proof(arguments, loaded.game, options)) return *status;
  const Starts starts = read_starts(arguments, loaded);
  const Box& box = starts.box;
  const auto [outcomes, effort] = with_progress(options, [&](const SolveOptions& shown) {
    return solve(loaded.game, starts.played(), shown);
  });
  if (arguments.has("--json")) {
    Json object{{"from", start_json(starts, box.at(0))},
                {"to", start_json(starts, box.at(box.size() - 1))},
                {"outcomes", outcomes}};
    add_effort(object, effort);
    print_json(object);
  } else if (starts.is_input) {
    print_outcomes(box.ranges()[0], outcomes);
  } else {
    print_rows(box, outcomes);
  }
  if (starts.is_input) return finish_outcomes(box.ranges()[0], outcomes, reason(effort));
  if (effort.limit == Limit::none) return ExitStatus::done;
  note(fmt::format("undecided at {}: {}", starts.name(box.at(outcomes.find('?'))), reason(effort)));
  return ExitStatus::undecided;
}

}  // namespace

Command solve_command() {
  return {"solve", "Find who wins: W, L, D for a draw, or ? if undecided",
          "solve programs/power_of_two.vg --n 1..100",
          Parameters{file_parameter, inputs_option, position_option, misere_flag, base_option,
                     encoding_option, json_flag} +
              engine_options,
          run};
}

}  // namespace vecgame
