#include "runtime/tools/repair/repair.hpp"

#include "interface/cli/claims.hpp"
#include "interface/cli/commands/commands.hpp"
#include "interface/cli/game_output.hpp"
#include "interface/cli/options.hpp"
#include "interface/cli/watchdog.hpp"
#include "interface/report/verdicts/repairs.hpp"
#include "interface/report/output/words.hpp"
#include "interface/api/mending.hpp"
#include "runtime/claim/print.hpp"

namespace vecgame {
namespace {

// Whether -o gets the whole game written anew, and not the user's own text. If the user did not ask
// for that with --format, they are told before the search.
bool rewrites_game(const Arguments& arguments, const InputFile& file,
                   const SourceTuples& source_tuples) {
  if (arguments.has("--format")) return true;
  const std::string& path = arguments.text("--output");
  const bool converts =
      format_of(path) != format_of(file.name) && format_of(path) != source_tuples.format;
  if (!file.holds_program() && !converts) return false;
  note(fmt::format("{} will hold the tuples alone, without the text of {}: {}", path, file.name,
                   file.holds_program() ? why_programs_are_not_mended : "the formats differ"));
  return true;
}

void write_mended(const Arguments& arguments, const InputFile& file, const Repairs& repairs,
                  const Budget& budget) {
  const std::string& path = arguments.text("--output");
  std::string text;
  try {
    text = mended_text(terminal(arguments), file, repairs, budget);
  } catch (const Error& error) {
    throw Error(
        fmt::format("{} is not written: {}; make the edit by hand, or give --format to "
                    "get the tuples alone",
                    path, error.what()));
  }
  write_file(path, text);
}

Status run_repair(const Arguments& arguments) {
  std::optional<GameOutput> output;
  if (arguments.has("--output")) output.emplace(arguments);
  if (output && shares_standard_output(arguments.text("--output")))
    throw Error("--output and the list of repairs would go to one file");
  const InputFile file = read_file(arguments.text("FILE"));
  SourceTuples source_tuples;
  const LoadedGame loaded = load_game(arguments, file, &source_tuples);
  const Game& game = loaded.game;
  warn_of_repairs_to_program(terminal(arguments), loaded);
  const bool rewrites = output && rewrites_game(arguments, file, source_tuples);
  const Statement statement =
      Statement::of(read_claim(arguments, game, Scope::inputs), game, !arguments.has("--expect"));
  const Range inputs = read_starts(arguments, loaded, statement.usual_inputs).box.ranges()[0];
  check_covered(terminal(arguments), statement, inputs);
  const Budget budget = read_budget(arguments);
  const Repairs repairs = find_repairs(
      game, source_tuples, statement,
      {inputs, !arguments.has("--n") && !statement.covered, arguments.has("--misere"),
       read_threads(arguments), read_base(arguments),
       arguments.has("--timeout") ? budget : budget.with_at_most_time(usual_repair_time)});
  allow_overtime();
  const Source source(file.name, file.text);
  const Status status =
      report_repairs(terminal(arguments), {game, source_tuples, source, statement, inputs}, repairs);
  if (!output) return status;
  if (status != Status::done) {
    note(fmt::format("there is no repair, so {} is not written", arguments.text("--output")));
  } else if (rewrites) {
    Game mended = repairs.as_it_is ? game : repairs.found[0].game;
    if (arguments.has("--expect")) {
      mended.expect = statement.text;
      mended.range.reset();
    }
    output->write(mended);
  } else {
    write_mended(arguments, file, repairs, budget.with_grace());
    if (arguments.has("--expect") && claim_text(game.expect) != statement.text)
      note(fmt::format("{} does not state this claim, so give it --expect too",
                       arguments.text("--output")));
  }
  return status;
}

}  // namespace

Command repair_command() {
  return {"repair",
          "Find the smallest edits that make the claim hold, for a minute or until --timeout",
          "repair mine.tuples -o mended.tuples",
          {file_parameter,
           expect_option,
           {"--n", "RANGE", "Mend the claim on these inputs alone"},
           misere_flag,
           {"-o,--output", "OUT", "Write the file with the best repair made", false,
            Access::writes_text},
           format_option,
           base_option,
           encoding_option,
           json_flag},
          run_repair};
}

}  // namespace vecgame
