#include "interface/api/argument.hpp"

#include "compiler/program.hpp"
#include "interface/report/verdicts/lemmas.hpp"
#include "interface/report/verdicts/proof.hpp"
#include "runtime/solve/prove.hpp"

namespace vecgame {

const Machine& machine_to_argue(const LoadedGame& loaded, std::optional<Encoding> encoding) {
  if (!loaded.program) throw Error("a solution needs a state program, and this file holds tuples");
  const Program::Contents& contents = loaded.program->contents();
  if (contents.routines) throw Error("a solution needs a state program, and this one has `main`");
  if (contents.escape)
    throw Error("a solution argues the referee, and not `escape`; remove that line");
  if (encoding == Encoding::minimal)
    throw Error("a solution argues the packed and one-hot encodings, and not `minimal`");
  if (const std::size_t states = contents.machine.states.size(); states > max_solution_states) {
    throw Error(fmt::format("the program has {} states; the limit for a solution is {}", states,
                            max_solution_states));
  }
  return contents.machine;
}

Argued argue(Output output, const Machine& machine, const NamedGame& named, const Claim& claim,
             const std::vector<int>& bases, Markup markup, const Budget& budget) {
  std::string why_not;
  output.write = [&](std::string_view piece) { why_not += piece; };
  const Induction induction = find_induction(machine, bases, budget);
  // Braces evaluate in order, so the text is taken after it is written.
  if (induction.refutation) return {report_false_lemma(output, machine, induction), why_not};
  const Ruling ruling = prove(named.game, claim, induction.base, budget);
  if (ruling.verdict != Proof::Verdict::proved)
    return {print_ruling(output, claim.text(), ruling), why_not};
  return {Status::done, write_solution(machine, named, claim, induction, markup, budget)};
}

}  // namespace vecgame
