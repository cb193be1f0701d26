#include "runtime/verdict/prove.hpp"

#include <algorithm>

#include "compiler/driver/claims.hpp"
#include "compiler/driver/commands/commands.hpp"
#include "compiler/driver/options.hpp"
#include "compiler/driver/output.hpp"
#include "compiler/program.hpp"
#include "compiler/report/lemmas.hpp"
#include "compiler/report/ruling.hpp"
#include "runtime/checker/subject.hpp"
#include "runtime/finder/mona.hpp"
#include "runtime/game/parse_position.hpp"

namespace vecgame {
namespace {

void save_proof(const Arguments& arguments, const Ruling& ruling, const Budget& budget) {
  for (const std::string option : {"--certificate", "--mona"}) {
    if (!arguments.has(option)) continue;
    const std::string& path = arguments.text(option);
    if (ruling.verdict != Proof::Verdict::proved) {
      note(fmt::format("there is no proof, so {} is not written", path));
    } else if (option == "--certificate") {
      write_file(path, ruling.certificate);
    } else {
      write_file(path, write_mona(read_certificate(Source("the proof", ruling.certificate)),
                                  budget.with_grace()));
    }
  }
}

Theorem read_theorem(const Arguments& arguments, const LoadedGame& loaded) {
  const Game& game = loaded.game;
  const Scope scope = arguments.has("--position") ? Scope::positions : Scope::inputs;
  Theorem theorem{.misere = arguments.has("--misere")};
  if (scope == Scope::positions)
    theorem.domain = parse_domain(arguments.text("--position"), game, loaded.states, "--position");
  if (arguments.has("--no-claim") && arguments.has("--expect"))
    throw Error("give --expect or --no-claim, not both");
  if (arguments.has("--expect") || !(game.expect.empty() || arguments.has("--no-claim"))) {
    theorem.claim = (scope == Scope::inputs ? read_claim_for_every_input(arguments, game)
                                            : read_claim(arguments, game, scope))
                        .text();
  }
  if (arguments.has("--where"))
    theorem.filter = parse_claim(arguments.text("--where"), "--where", game, scope).text();
  return theorem;
}

// The theorem about the tuples that gives a program's outcomes; see NamedGame::as_played.
Theorem played_theorem(Theorem theorem, const LoadedGame& loaded) {
  std::vector<Range> named;
  for (const auto& [first, last] : ranges_of(theorem, loaded.game))
    named.push_back({first, last.value_or(max_entry)});
  const std::vector<Range> played = loaded.as_played(named);
  warn_of_misere_program(loaded, theorem.misere);
  if (theorem.misere || played == named) return theorem;
  const Subject subject(loaded.game, theorem);
  for (const std::optional<Claim>& condition : {subject.claim(), subject.filter()}) {
    if (condition && std::ranges::any_of(condition->columns(),
                                         [&](std::size_t i) { return played[i] != named[i]; }))
      throw Error("--position gives only registers, so an expression may name only registers");
  }
  for (std::size_t i = loaded.states.registers; i < played.size(); ++i)
    theorem.domain[i] = {played[i].first, played[i].last};
  return theorem;
}

// A counterexample is named as the domain was.
Ruling rule_on(const Theorem& theorem, const LoadedGame& loaded, std::optional<int> base,
               const Budget& budget) try {
  const Theorem played = played_theorem(theorem, loaded);
  Ruling ruling = prove(loaded.game, played, base, budget);
  if (ruling.verdict != Proof::Verdict::fails || played.domain == theorem.domain) return ruling;
  ruling.position.resize(loaded.states.registers);
  ruling.position.resize(loaded.game.dimension(), "0");
  return failure_at(theorem, ruling.position, ruling.found);
} catch (const EmptyFilter&) {
  throw Error("--where is false at every position");
}

// Null if there are none to check.
const Machine* machine_with_lemmas(const LoadedGame& loaded, const Theorem& theorem) {
  if (!loaded.program || loaded.program->contents().machine.lemmas.empty()) return nullptr;
  if (!theorem.misere) return &loaded.program->contents().machine;
  warn("the lemmas are about normal play, and are not checked with --misere");
  return nullptr;
}

Standing run_prove(const Arguments& arguments) {
  const LoadedGame loaded = load_game(arguments);
  const Theorem theorem = read_theorem(arguments, loaded);
  const std::optional<int> base =
      arguments.has("--base") ? std::optional(read_base(arguments)) : std::nullopt;
  const Budget budget = read_search_budget(arguments);
  const Audience audience = terminal(arguments);
  JsonObject lemmas;
  if (const Machine* machine = machine_with_lemmas(loaded, theorem)) {
    const Induction induction =
        find_induction(*machine, base ? std::vector{*base} : bases_for_lemmas(*machine), budget);
    if (induction.refutation) {
      save_proof(arguments, {}, budget);
      return report_false_lemma(audience, *machine, induction);
    }
    if (!audience.wants_json) print_lemmas(audience, *machine, induction);
    lemmas = lemmas_json(*machine, induction);
  }
  const Ruling ruling = rule_on(theorem, loaded, base, budget);
  save_proof(arguments, ruling, budget);
  return report_proof(audience, loaded, theorem, ruling, read_told_program(arguments, loaded),
                      budget, lemmas);
}

}  // namespace

Command prove_command() {
  return {"prove", "Prove the claim for every n",
          "prove programs/power_of_two.vg --certificate proof.json",
          Parameters{
              file_parameter,
              expect_option,
              {"--no-claim", "", "Set the file's claim aside, and find the winning set"},
              {"--position", "0..,1..9,0",
               "Prove it for these positions instead; also by name ('S3: a=0..')"},
              {"--where", "EXPR", "Prove it only for the positions where this is true"},
              misere_flag,
              {"--base", "B", "The base in which automata read numbers (default: any that suits)"},
              {"--certificate", "OUT", "Save the proof, for `check`", false, Access::writes_text},
              {"--mona", "OUT", "Write the proof's obligations for the MONA prover", false,
               Access::writes_text},
              plies_flag,
              encoding_option,
              json_flag} +
              search_options,
          run_prove};
}

}  // namespace vecgame
