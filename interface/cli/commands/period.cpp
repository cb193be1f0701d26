#include <vecgame/requests/solve.hpp>

#include "interface/cli/commands/commands.hpp"
#include "interface/cli/destination.hpp"
#include "interface/cli/input.hpp"
#include "interface/cli/options.hpp"
#include "interface/cli/terminal.hpp"
#include "interface/report/verdicts/verdicts.hpp"
#include "runtime/base/source.hpp"

namespace vecgame {
namespace {

void save_period(const std::string& path, const std::string& certificate) {
  if (certificate.empty())
    return note(fmt::format("there is no proof, so {} is not written", path));
  write_file(path, certificate);
  if (certificate.size() > max_source_bytes)
    warn(fmt::format("{} is larger than the {} MiB that `check` reads", path,
                     max_source_bytes >> 20));
}

Status run_period(const Arguments& arguments) {
  const Game game = load_game(arguments);
  const PeriodRequest request{game, arguments.has("--values"), read_options(arguments)};
  const Period found = period(request);
  if (arguments.has("--certificate"))
    save_period(arguments.text("--certificate"), found.certificate);
  return report_period(terminal(arguments), game, mode_of(request), found);
}

}  // namespace

Command period_command() {
  return {"period", "Prove how a game of one or two heaps repeats",
          "period programs/subtract_1_3_4.tuples --values",
          Parameters{
              file_parameter,
              {"--values", "", "Of the nim-values, not the outcomes"},
              misere_flag,
              {"--certificate", "OUT", "Save the proof, for `check`", false, Access::writes_text},
              encoding_option,
              json_flag} +
              limit_options,
          run_period};
}

}  // namespace vecgame
