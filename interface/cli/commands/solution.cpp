#include "interface/cli/commands/commands.hpp"
#include "interface/cli/destination.hpp"
#include "interface/cli/input.hpp"
#include "interface/cli/options.hpp"
#include "interface/cli/terminal.hpp"
#include "interface/report/verdicts/verdicts.hpp"

namespace vecgame {
namespace {

Markup markup_for(const std::string& path) {
  const std::string extension = extension_of(path);
  if (extension == ".tex") return Markup::latex;
  if (extension == ".md" || extension.empty()) return Markup::markdown;
  throw Error(fmt::format("cannot write a solution to {}: OUT must end in .tex or .md", path));
}

Status run_solution(const Arguments& arguments) {
  const std::string path = output_path(arguments);
  const Markup markup = markup_for(path);
  const Game game = load_game(arguments);
  const auto [text, attempt] =
      solution({game, arguments.given("--expect"), markup, read_options(arguments)});
  if (text) {
    write_file(path, *text);
    return Status::done;
  }
  // Standard output is for the solution alone.
  std::string why_not;
  Output output = terminal(arguments);
  output.write = [&](std::string_view piece) { why_not += piece; };
  const Status status = report_proof(output, game, attempt);
  note(why_not + "no solution is written");
  return status;
}

}  // namespace

Command solution_command() {
  return {"solution", "Write a state program's proof for people, in LaTeX or Markdown",
          "solution programs/power_of_two.vg -o solution.tex",
          Parameters{file_parameter, output_option.that(Access::writes_text), expect_option,
                     base_option, encoding_option} +
              search_options,
          run_solution};
}

}  // namespace vecgame
