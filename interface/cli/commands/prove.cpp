#include "interface/cli/commands/commands.hpp"
#include "interface/cli/destination.hpp"
#include "interface/cli/input.hpp"
#include "interface/cli/starts.hpp"
#include "interface/cli/terminal.hpp"
#include "interface/report/verdicts/verdicts.hpp"

namespace vecgame {
namespace {

void save_proof(const Arguments& arguments, const Proof& proof, const Limits& limits) {
  for (const std::string option : {"--certificate", "--mona", "--lean"}) {
    if (!arguments.has(option)) continue;
    const std::string& path = arguments.text(option);
    if (proof.verdict != Proof::Verdict::proved) {
      note(fmt::format("there is no proof, so {} is not written", path));
    } else {
      write_file(path, option == "--mona"   ? write_mona(proof, limits)
                       : option == "--lean" ? write_lean(proof, limits)
                                            : proof.certificate);
    }
  }
}

Status run_prove(const Arguments& arguments) {
  const Game game = load_game(arguments);
  const std::optional<Text> domain = arguments.given("--position");
  const ProveRequest request{
      .game = game,
      .claim = arguments.given("--expect"),
      .seeks_claim = arguments.has("--no-claim"),
      .domain = domain ? read_domain(game, *domain) : std::vector<OpenRange>{},
      .filter = arguments.given("--where"),
      .options = read_options(arguments),
      .detail = read_detail(arguments),
      .is_for_lean = arguments.has("--lean"),
      .values = arguments.has("--values")};
  const ProveResult result = prove(request);
  save_proof(arguments, result.proof, request.options.limits);
  const Status status = report_proof(terminal(arguments), game, result);
  print_lemmas(terminal(arguments), result.lemmas);
  return status;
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
              {"--values", "", "The claim is the nim-value of each position"},
              misere_flag,
              base_option,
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
