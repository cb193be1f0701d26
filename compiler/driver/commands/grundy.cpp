#include "compiler/driver/commands/commands.hpp"
#include "compiler/driver/options.hpp"
#include "compiler/driver/output.hpp"
#include "compiler/report/nim_values.hpp"

namespace vecgame {
namespace {

Standing run_grundy(const Arguments& arguments) {
  const LoadedGame loaded = load_game(arguments);
  const bool wants_period = arguments.has("--period");
  std::optional<Starts> starts;
  if (!wants_period || arguments.has("--n") || arguments.has("--position"))
    starts = read_starts(arguments, loaded);
  const Budget budget = read_search_budget(arguments);
  const auto start = [&](std::uint64_t index) { return starts->played(starts->box.at(index)); };
  const NimValues values =
      starts ? nim_values(loaded.game, starts->box.size(), start, budget) : NimValues{};
  const auto periods =
      wants_period ? std::optional(find_periods(loaded.game, budget)) : std::nullopt;
  return report_nim_values(terminal(arguments), starts, values, periods);
}

}  // namespace

Command grundy_command() {
  return {"grundy", "Find the nim-values of a game without cycles",
          "grundy programs/subtract_1_3_4.tuples --n 0..20 --period",
          Parameters{file_parameter,
                     inputs_option,
                     position_option,
                     {"--period", "", "Find the period and preperiod of a one-heap game"},
                     encoding_option,
                     json_flag} +
              search_options,
          run_grundy};
}

}  // namespace vecgame
