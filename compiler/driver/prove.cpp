#include "compiler/driver/claims.hpp"
#include "compiler/driver/proofs.hpp"
#include "compiler/driver/solving.hpp"
#include "runtime/proof/mona.hpp"
#include "runtime/proof/summary.hpp"

namespace vecgame {
namespace {

ExitStatus run(const Arguments& arguments) {
  const LoadedGame loaded = load_game(arguments);
  const Claim claim = read_claim_for_every_input(arguments, loaded.game);
  const Proof proof = prove(loaded.game, claim.text(),
                            {read_base(arguments), read_search_options(arguments).limits});
  std::optional<Certificate> certificate;
  if (proof.verdict == Proof::Verdict::proved) {
    certificate = read_certificate(Source("the proof", proof.certificate));
    if (arguments.has("--certificate"))
      write_file(arguments.text("--certificate"), proof.certificate);
    if (arguments.has("--mona")) write_file(arguments.text("--mona"), write_mona(*certificate));
  } else {
    for (const char* option : {"--certificate", "--mona"}) {
      if (arguments.has(option))
        note(fmt::format("there is no proof, so {} is not written", arguments.text(option)));
    }
  }
  if (arguments.has("--json")) {
    print_json(proof_json(proof, claim.text(), loaded.game));
  } else {
    print_verdict(proof, claim.text());
    if (certificate) print("{}", summarise(*certificate, loaded.states));
  }
  return exit_status(proof);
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
              encoding_option,
              json_flag} +
              search_options,
          run};
}

}  // namespace vecgame
