#include "interface/cli/claims.hpp"
#include "interface/cli/commands/commands.hpp"
#include "interface/cli/options.hpp"
#include "interface/cli/terminal.hpp"
#include "interface/api/argument.hpp"
#include "runtime/proof/automata/claim_automaton.hpp"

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
  const LoadedGame loaded = load_game(arguments);
  const Machine& machine = machine_to_argue(loaded, read_encoding(arguments));
  const Claim claim = read_claim_for_every_input(arguments, loaded.game);
  const std::vector<int> bases =
      arguments.has("--base") ? std::vector{read_base(arguments)} : bases_for(claim);
  const Budget budget = read_search_budget(arguments);
  const auto [status, text] =
      argue(terminal(arguments), machine, loaded, claim, bases, markup, budget);
  // Standard output is for the solution alone.
  if (status == Status::done) {
    write_file(path, text);
  } else {
    note(text + "no solution is written");
  }
  return status;
}

}  // namespace

Command solution_command() {
  return {
      "solution", "Write a state program's proof for people, in LaTeX or Markdown",
      "solution programs/power_of_two.vg -o solution.tex",
      Parameters{file_parameter,
                 output_option.that(Access::writes_text),
                 expect_option,
                 {"--base", "B", "The base in which automata read numbers (default: by the claim)"},
                 encoding_option} +
          search_options,
      run_solution};
}

}  // namespace vecgame
