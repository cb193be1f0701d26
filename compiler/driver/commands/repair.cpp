#include "runtime/repair/repair.hpp"

#include "compiler/driver/claims.hpp"
#include "compiler/driver/commands/commands.hpp"
#include "compiler/driver/game_output.hpp"
#include "compiler/driver/options.hpp"
#include "compiler/report/repairs.hpp"
#include "compiler/report/words.hpp"

namespace vecgame {
namespace {

Standing run_repair(const Arguments& arguments) {
  std::optional<GameOutput> output;
  if (arguments.has("--output")) output.emplace(arguments);
  if (output && shares_standard_output(arguments.text("--output")))
    throw Error("--output and the list of repairs would go to one file");
  const InputFile file = read_file(arguments.text("FILE"));
  Manuscript manuscript;
  const LoadedGame loaded = load_game(arguments, file, &manuscript);
  const Game& game = loaded.game;
  warn_of_repairs_to_program(terminal(arguments), loaded);
  const Statement statement =
      Statement::of(read_claim(arguments, game, Scope::inputs), game, !arguments.has("--expect"));
  const Range inputs = read_starts(arguments, loaded, statement.usual_inputs).box.ranges()[0];
  check_covered(terminal(arguments), statement, inputs);
  const Budget budget = read_budget(arguments);
  const Repairs repairs = find_repairs(
      game, manuscript, statement,
      {inputs, !arguments.has("--n") && !statement.covered, arguments.has("--misere"),
       read_threads(arguments), read_base(arguments),
       arguments.has("--timeout") ? budget : budget.with_at_most_time(usual_repair_time)});
  const Source source(file.name, file.text);
  const Standing standing =
      report_repairs(terminal(arguments), {game, manuscript, source, statement, inputs}, repairs);
  if (output && standing == Standing::done) {
    Game mended = repairs.as_it_is ? game : repairs.found[0].game;
    if (arguments.has("--expect")) {
      mended.expect = statement.text;
      mended.range.reset();
    }
    output->write(mended);
  } else if (output) {
    note(fmt::format("there is no repair, so {} is not written", arguments.text("--output")));
  }
  return standing;
}

}  // namespace

Command repair_command() {
  return {
      "repair",
      "Find the smallest edits that make the claim hold, for a minute or until --timeout",
      "repair mine.tuples -o mended.tuples",
      {file_parameter,
       expect_option,
       {"--n", "RANGE", "Mend the claim on these inputs alone"},
       misere_flag,
       {"-o,--output", "OUT", "Write the game after the best repair", false, Access::writes_text},
       format_option,
       base_option,
       encoding_option,
       json_flag},
      run_repair};
}

}  // namespace vecgame
