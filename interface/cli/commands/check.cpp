#include "interface/cli/claims.hpp"
#include "interface/cli/commands/commands.hpp"
#include "interface/cli/input.hpp"
#include "interface/cli/options.hpp"
#include "interface/cli/terminal.hpp"
#include "interface/report/verdicts/period.hpp"
#include "interface/report/verdicts/proof.hpp"

namespace vecgame {
namespace {

Status check_and_report(const Arguments& arguments, const Certificate& certificate) {
  const Ruling ruling = check(certificate, read_budget(arguments));
  const Scope scope = certificate.domain.empty() ? Scope::inputs : Scope::positions;
  for (const std::string& text : {certificate.claim, certificate.filter}) {
    if (ruling.verdict != Proof::Verdict::invalid && !text.empty())
      parse_claim(terminal(arguments), text, "claim", certificate.game, scope);  // for its warnings
  }
  return report_check(terminal(arguments), certificate, ruling);
}

Status check_and_report(const Arguments& arguments, const PeriodCertificate& certificate) {
  return report_check(terminal(arguments), certificate, check(certificate, read_budget(arguments)));
}

Status run_check(const Arguments& arguments) {
  const InputFile file = read_file(arguments.text("CERTIFICATE"));
  return std::visit([&](const auto& read) { return check_and_report(arguments, read); },
                    read_any_certificate(Source(file.name, file.text)));
}

}  // namespace

Command check_command() {
  return {"check",
          "Check a saved proof, and print its game and claim",
          "check proof.json",
          {{"CERTIFICATE", "", "A certificate from `prove` or `period`; - is standard input", false,
            Access::reads},
           json_flag},
          run_check};
}

}  // namespace vecgame
