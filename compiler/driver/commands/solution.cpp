#include "compiler/solution/solution.hpp"

#include "compiler/driver/claims.hpp"
#include "compiler/driver/commands/commands.hpp"
#include "compiler/driver/options.hpp"
#include "compiler/driver/output.hpp"
#include "compiler/program.hpp"
#include "compiler/report/lemmas.hpp"
#include "compiler/report/ruling.hpp"
#include "runtime/checker/claim_automaton.hpp"
#include "runtime/verdict/prove.hpp"

namespace vecgame {
namespace {

Markup markup_for(const std::string& path) {
  const std::string extension = extension_of(path);
  if (extension == ".tex") return Markup::latex;
  if (extension == ".md" || extension.empty()) return Markup::markdown;
  throw Error(fmt::format("cannot write a solution to {}: OUT must end in .tex or .md", path));
}

// Throws Error unless a solution can argue this game.
const Machine& machine_to_argue(const Arguments& arguments, const LoadedGame& loaded) {
  if (!loaded.program) throw Error("a solution needs a state program, and this file holds tuples");
  const Program::Contents& contents = loaded.program->contents();
  if (contents.routines) throw Error("a solution needs a state program, and this one has `main`");
  if (contents.escape)
    throw Error("a solution argues the referee, and not `escape`; remove that line");
  if (arguments.has("--encoding") && arguments.text("--encoding") == "minimal")
    throw Error("a solution argues the packed and one-hot encodings, and not `minimal`");
  if (const std::size_t states = contents.machine.states.size(); states > max_solution_states) {
    throw Error(fmt::format("the program has {} states; the limit for a solution is {}", states,
                            max_solution_states));
  }
  return contents.machine;
}

// Standard output is for the solution alone.
Standing tell_why_not(const Arguments& arguments, const auto& report) {
  std::string text;
  Audience audience = terminal(arguments);
  audience.write = [&](std::string_view piece) { text += piece; };
  const Standing standing = report(audience);
  note(text + "no solution is written");
  return standing;
}

Standing run_solution(const Arguments& arguments) {
  const std::string path = output_path(arguments);
  const Markup markup = markup_for(path);
  const LoadedGame loaded = load_game(arguments);
  const Machine& machine = machine_to_argue(arguments, loaded);
  const Claim claim = read_claim_for_every_input(arguments, loaded.game);
  const std::vector<int> bases =
      arguments.has("--base") ? std::vector{read_base(arguments)} : bases_for(claim);
  const Budget budget = read_search_budget(arguments);

  const Induction induction = find_induction(machine, bases, budget);
  if (induction.refutation) {
    return tell_why_not(arguments, [&](const Audience& audience) {
      return report_false_lemma(audience, machine, induction);
    });
  }
  const Ruling ruling = prove(loaded.game, claim, induction.base, budget);
  if (ruling.verdict != Proof::Verdict::proved) {
    return tell_why_not(arguments, [&](const Audience& audience) {
      return print_ruling(audience, claim.text(), ruling);
    });
  }
  write_file(path, write_solution(machine, loaded, claim, induction, markup, budget));
  return Standing::done;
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
