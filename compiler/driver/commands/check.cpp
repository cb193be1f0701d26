#include "compiler/driver/claims.hpp"
#include "compiler/driver/commands/commands.hpp"
#include "compiler/driver/input.hpp"
#include "compiler/driver/options.hpp"
#include "compiler/driver/output.hpp"
#include "compiler/report/period.hpp"
#include "compiler/report/ruling.hpp"

namespace vecgame {
namespace {

Standing check_and_report(const Arguments& arguments, const Certificate& certificate) {
  const Ruling ruling = check(certificate, read_budget(arguments));
  const Scope scope = certificate.domain.empty() ? Scope::inputs : Scope::positions;
  for (const std::string& text : {certificate.claim, certificate.filter}) {
    if (ruling.verdict != Proof::Verdict::invalid && !text.empty())
      parse_claim(terminal(arguments), text, "claim", certificate.game, scope);  // for its warnings
  }
  return report_check(terminal(arguments), certificate, ruling);
}

Standing check_and_report(const Arguments& arguments, const PeriodCertificate& certificate) {
  return report_check(terminal(arguments), certificate, check(certificate, read_budget(arguments)));
}

Standing run_check(const Arguments& arguments) {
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
