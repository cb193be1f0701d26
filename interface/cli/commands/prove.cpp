#include "runtime/solve/prove.hpp"

#include "interface/cli/claims.hpp"
#include "interface/cli/commands/commands.hpp"
#include "interface/cli/options.hpp"
#include "interface/cli/terminal.hpp"
#include "compiler/export/lean/proof.hpp"
#include "interface/api/proof.hpp"
#include "interface/api/starts.hpp"
#include "runtime/proof/checker/subject.hpp"
#include "runtime/proof/finder/mona.hpp"
#include "runtime/game/parse_position.hpp"

namespace vecgame {
namespace {

void save_proof(const Arguments& arguments, const Ruling& ruling, const Budget& budget) {
  const auto certificate = [&] {
    return read_certificate(Source("the proof", ruling.certificate));
  };
  for (const std::string option : {"--certificate", "--mona", "--lean"}) {
    if (!arguments.has(option)) continue;
    const std::string& path = arguments.text(option);
    if (ruling.verdict != Proof::Verdict::proved) {
      note(fmt::format("there is no proof, so {} is not written", path));
    } else if (option == "--certificate") {
      write_file(path, ruling.certificate);
    } else {
      const auto write = option == "--mona" ? write_mona : lean::write_proof;
      write_file(path, write(certificate(), budget.with_grace()));
    }
  }
}

Theorem read_theorem(const Arguments& arguments, const LoadedGame& loaded) {
  const Game& game = loaded.game;
  const Scope scope = arguments.has("--position") ? Scope::positions : Scope::inputs;
  Theorem theorem{.misere = arguments.has("--misere")};
  if (scope == Scope::positions) {
    theorem.domain = parse_domain(arguments.text("--position"), game, loaded.states, "--position");
    const auto last_of = [](const OpenRange& range) { return range.last.value_or(max_entry); };
    warn_past_range(terminal(arguments), game,
                    last_of(std::ranges::max(theorem.domain, {}, last_of)));
  }
  if (arguments.has("--no-claim") && arguments.has("--expect"))
    throw Error("give --expect or --no-claim, not both");
  if (arguments.has("--expect") || !(game.expect.empty() || arguments.has("--no-claim"))) {
    theorem.claim = (scope == Scope::inputs ? read_claim_for_every_input(arguments, game)
                                            : read_claim(arguments, game, scope))
                        .text();
  }
  if (scope == Scope::inputs && (arguments.has("--expect") || theorem.claim.empty()))
    warn_past_range(terminal(arguments), game);
  if (arguments.has("--where"))
    theorem.filter =
        parse_claim(terminal(arguments), arguments.text("--where"), "--where", game, scope).text();
  return theorem;
}

Status run_prove(const Arguments& arguments) try {
  const LoadedGame loaded = load_game(arguments);
  const Theorem theorem = read_theorem(arguments, loaded);
  const std::optional<int> base =
      arguments.has("--base") ? std::optional(read_base(arguments)) : std::nullopt;
  const Budget budget = read_search_budget(arguments);
  if (arguments.has("--lean")) lean::check_theorem(loaded.game, theorem, budget);
  return prove_and_report(terminal(arguments), loaded, theorem, base,
                          read_told_program(arguments, loaded), budget,
                          [&](const Ruling& ruling) { save_proof(arguments, ruling, budget); });
} catch (const EmptyFilter&) {
  throw Error("--where is false at every position");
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
              {"--lean", "OUT", "Write the theorem and its proof for Lean 4", false,
               Access::writes_text},
              plies_flag,
              encoding_option,
              json_flag} +
              search_options,
          run_prove};
}

}  // namespace vecgame
