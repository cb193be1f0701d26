#include "compiler/driver/claims.hpp"
#include "compiler/driver/game_output.hpp"
#include "compiler/driver/proofs.hpp"
#include "compiler/driver/solving.hpp"
#include "runtime/analysis/prove.hpp"

namespace vecgame {
namespace {

ExitStatus run(const Arguments& arguments) {
  const InputFile file = read_file(arguments.text("CERTIFICATE"));
  const Certificate certificate = read_certificate(Source(file.name, file.text));
  const Proof proof = check(certificate, read_limits(arguments));
  if (proof.verdict != Proof::Verdict::invalid)
    parse_claim(certificate.claim, "claim", certificate.game, Scope::inputs);  // for its warnings
  // The reader must see what was proved: it is the one part that the checker cannot vouch for.
  if (arguments.has("--json")) {
    Json object = proof_json(proof, certificate.claim, certificate.game);
    object["tuples"] = certificate.game.tuples();
    print_json(object);
  } else {
    Game game = certificate.game;
    game.expect = certificate.claim;
    print("# {}\n{}", size_text(game), write_game(game));
    print_verdict(proof, certificate.claim);
  }
  return exit_status(proof);
}

}  // namespace

Command check_command() {
  return {"check",
          "Check a saved proof, and print its game and claim",
          "check proof.json",
          {{"CERTIFICATE", "", "A file from `prove --certificate`; - is standard input", false,
            Access::reads},
           timeout_option,
           json_flag},
          run};
}

}  // namespace vecgame
