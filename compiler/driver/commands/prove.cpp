#include "runtime/verdict/prove.hpp"

#include "compiler/driver/claims.hpp"
#include "compiler/driver/commands/commands.hpp"
#include "compiler/driver/options.hpp"
#include "compiler/driver/output.hpp"
#include "compiler/report/ruling.hpp"
#include "runtime/finder/mona.hpp"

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

Standing run_prove(const Arguments& arguments) {
  const LoadedGame loaded = load_game(arguments);
  const Claim claim = read_claim_for_every_input(arguments, loaded.game);
  const int base = read_base(arguments);
  const Budget budget = read_search_budget(arguments);
  const Ruling ruling = prove(loaded.game, claim, base, budget);
  save_proof(arguments, ruling, budget);
  return report_proof(terminal(arguments), loaded, claim.text(), ruling,
                      read_told_program(arguments, loaded), budget);
}

}  // namespace

Command prove_command() {
  return {"prove", "Prove the claim for every n",
          "prove programs/power_of_two.vg --certificate proof.json",
          Parameters{
              file_parameter,
              expect_option,
              base_option,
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
