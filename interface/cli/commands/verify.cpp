#include "interface/cli/claims.hpp"
#include "interface/cli/commands/commands.hpp"
#include "interface/cli/options.hpp"
#include "interface/cli/terminal.hpp"
#include "interface/cli/progress.hpp"
#include "interface/report/verdicts/verification.hpp"
#include "interface/report/output/words.hpp"

namespace vecgame {
namespace {

Statement read_list(const Arguments& arguments) {
  if (arguments.has("--expect")) throw Error("give --expect or --expect-list, not both");
  if (arguments.has("--position"))
    throw Error("--expect-list lists inputs, so it takes no --position");
  const InputFile file = read_file(arguments.text("--expect-list"));
  const Sequence sequence = read_sequence(Source(file.name, file.text));
  for (const std::string& warning : sequence.warnings) note(warning);
  return Statement::of(sequence, file.name);
}

Statement read_statement(const Arguments& arguments, const Game& game) {
  const Scope scope = arguments.has("--position") ? Scope::positions : Scope::inputs;
  Statement statement =
      arguments.has("--expect-list")
          ? read_list(arguments)
          : Statement::of(read_claim(arguments, game, scope), game, !arguments.has("--expect"));
  if (!arguments.has("--where")) return statement;
  return std::move(statement).where(
      parse_claim(terminal(arguments), arguments.text("--where"), "--where", game, scope));
}

Status run_verify(const Arguments& arguments) {
  const LoadedGame loaded = load_game(arguments);
  const Statement statement = read_statement(arguments, loaded.game);
  const Starts starts = read_starts(arguments, loaded, statement.usual_inputs);
  check_covered(terminal(arguments), statement, starts.box.ranges()[0]);
  Question question = read_question(arguments, loaded.game, starts);
  ProgressBar bar(question);
  const Judgement judgement = verify(question, statement, starts.box);
  bar.remove();
  if (judgement.verdict == Verification::Verdict::holds && !judgement.has_compared)
    throw Error("--where is false at every position");
  warn_of_idle_options(arguments, judgement.effort.engine);
  Output output = terminal(arguments);
  // The verdict is not kept waiting for its line of play.
  output.write = [](std::string_view text) {
    show(text);
    flush_output();
  };
  return report_verification(output, loaded, starts, statement, judgement,
                             read_told_program(arguments, loaded), question.budget);
}

}  // namespace

Command verify_command() {
  return {"verify", "Check a game against its claim on a range of inputs",
          "verify programs/power_of_two.vg --n 1..65536",
          Parameters{file_parameter,
                     inputs_option,
                     position_option,
                     expect_option,
                     {"--expect-list", "FILE", "The winning inputs, as numbers or an OEIS b-file",
                      false, Access::reads},
                     {"--where", "EXPR", "Check only the positions where this is true"},
                     misere_flag,
                     plies_flag,
                     encoding_option,
                     json_flag} +
              engine_options,
          run_verify};
}

}  // namespace vecgame
