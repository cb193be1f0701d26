#include "interface/api/proof.hpp"

#include <algorithm>

#include "compiler/program.hpp"
#include "interface/report/verdicts/lemmas.hpp"
#include "interface/report/verdicts/proof.hpp"
#include "interface/api/starts.hpp"
#include "runtime/proof/checker/subject.hpp"
#include "runtime/solve/prove.hpp"

namespace vecgame {
namespace {

// The theorem about the tuples that gives a program's outcomes; see NamedGame::as_played.
Theorem played_theorem(Theorem theorem, const LoadedGame& loaded) {
  std::vector<Range> named;
  for (const auto& [first, last] : ranges_of(theorem, loaded.game))
    named.push_back({first, last.value_or(max_entry)});
  const std::vector<Range> played = loaded.as_played(named);
  if (theorem.misere || played == named) return theorem;
  const Subject subject(loaded.game, theorem);
  for (const std::optional<Claim>& condition : {subject.claim(), subject.filter()}) {
    if (condition && std::ranges::any_of(condition->columns(),
                                         [&](std::size_t i) { return played[i] != named[i]; }))
      throw Error("the position gives only registers, so an expression may name only registers");
  }
  for (std::size_t i = loaded.states.registers; i < played.size(); ++i)
    theorem.domain[i] = {played[i].first, played[i].last};
  return theorem;
}

// A counterexample is named as the domain was.
Ruling rule_on(const Theorem& theorem, const LoadedGame& loaded, std::optional<int> base,
               const Budget& budget) {
  const Theorem played = played_theorem(theorem, loaded);
  Ruling ruling = prove(loaded.game, played, base, budget);
  if (ruling.verdict != Proof::Verdict::fails || played.domain == theorem.domain) return ruling;
  ruling.position.resize(loaded.states.registers);
  ruling.position.resize(loaded.game.dimension(), "0");
  return failure_at(theorem, ruling.position, ruling.found);
}

// Null if there are none to check.
const Machine* machine_with_lemmas(const Output& output, const LoadedGame& loaded,
                                   const Theorem& theorem) {
  if (!loaded.program || loaded.program->contents().machine.lemmas.empty()) return nullptr;
  if (!theorem.misere) return &loaded.program->contents().machine;
  output.warn("the lemmas are about normal play, and are not checked in misère play");
  return nullptr;
}

}  // namespace

Status prove_and_report(const Output& output, const LoadedGame& loaded,
                          const Theorem& theorem, std::optional<int> base, const Program* program,
                          const Budget& budget, const std::function<void(const Ruling&)>& keep) {
  JsonObject lemmas;
  if (const Machine* machine = machine_with_lemmas(output, loaded, theorem)) {
    const Induction induction =
        find_induction(*machine, base ? std::vector{*base} : bases_for_lemmas(*machine), budget);
    if (induction.refutation) {
      keep({});
      return report_false_lemma(output, *machine, induction);
    }
    if (!output.wants_json) print_lemmas(output, *machine, induction);
    lemmas = lemmas_json(*machine, induction);
  }
  warn_of_misere_program(output, loaded, theorem.misere);
  const Ruling ruling = rule_on(theorem, loaded, base, budget);
  keep(ruling);
  return report_proof(output, loaded, theorem, ruling, program, budget, lemmas);
}

}  // namespace vecgame
