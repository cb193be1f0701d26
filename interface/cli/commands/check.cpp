#include "interface/cli/commands/commands.hpp"
#include "interface/cli/input.hpp"
#include "interface/cli/options.hpp"
#include "interface/cli/terminal.hpp"
#include "interface/report/verdicts/verdicts.hpp"

namespace vecgame {
namespace {

Status run_check(const Arguments& arguments) {
  return report_check(terminal(arguments),
                      check({read_file(arguments.text("CERTIFICATE")), read_options(arguments)}));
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
