#include <fmt/ranges.h>

#include "interface/cli/commands/commands.hpp"
#include "interface/cli/destination.hpp"
#include "interface/cli/graphviz.hpp"
#include "interface/cli/input.hpp"
#include "interface/cli/options.hpp"
#include "interface/cli/terminal.hpp"
#include "interface/report/verdicts/verdicts.hpp"

namespace vecgame {
namespace {

const Parameter title_option{"--title", "TEXT", "The heading of the solution (default: Solution)"};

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
  SolutionRequest request{game, arguments.given("--expect"), markup, read_options(arguments)};
  if (arguments.has("--title")) request.title = arguments.text("--title");
  request.layout = [&](const std::string& dot) {
    return lay_out_graph(dot, Budget(request.options.limits));
  };
  const auto [text, attempt, gaps, advice] = solution(request);
  if (text) {
    write_file(path, *text);
    if (gaps.empty()) return Status::done;
    note(fmt::format("undecided: the solution is written, but is not a complete proof:\n  {}",
                     fmt::join(gaps, "\n  ")));
    if (!advice.empty()) note(advice);
    return Status::undecided;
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
          Parameters{{"FILE", "", "A state program; - is standard input", false, Access::reads},
                     output_option.that(Access::writes_text),
                     expect_option,
                     title_option,
                     base_option,
                     encoding_option} +
              search_options,
          run_solution};
}

}  // namespace vecgame
