#include "interface/report/verdicts/period.hpp"

#include "interface/cli/commands/commands.hpp"
#include "interface/cli/options.hpp"
#include "interface/cli/terminal.hpp"
#include "interface/api/starts.hpp"
#include "runtime/proof/finder/period_finder.hpp"

namespace vecgame {
namespace {

PeriodMode read_period_mode(const Arguments& arguments) {
  if (!arguments.has("--values"))
    return arguments.has("--misere") ? PeriodMode::misere : PeriodMode::normal;
  if (arguments.has("--misere"))
    throw Error("nim-values are for normal play, so --values cannot go with --misere");
  return PeriodMode::values;
}

void save_period(const std::string& path, const PeriodRuling& ruling) {
  if (!ruling.period) return note(fmt::format("there is no proof, so {} is not written", path));
  const std::string text = write_certificate(ruling.period->certificate());
  write_file(path, text);
  if (text.size() > max_source_bytes)
    warn(fmt::format("{} is larger than the {} MiB that `check` reads", path,
                     max_source_bytes >> 20));
}

Status run_period(const Arguments& arguments) {
  const PeriodMode mode = read_period_mode(arguments);
  const LoadedGame loaded = load_game(arguments);
  warn_past_range(terminal(arguments), loaded.game);
  const Budget budget = read_budget(arguments);
  const PeriodRuling ruling = prove_period(loaded.game, mode, budget, budget.max_positions());
  if (arguments.has("--certificate")) save_period(arguments.text("--certificate"), ruling);
  return report_period(terminal(arguments), loaded.game, mode, ruling);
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
