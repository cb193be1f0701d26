#include <vecgame/requests/solve.hpp>

#include "interface/cli/commands/commands.hpp"
#include "interface/cli/input.hpp"
#include "interface/cli/progress.hpp"
#include "interface/cli/results.hpp"
#include "interface/cli/starts.hpp"
#include "interface/cli/terminal.hpp"
#include "interface/report/tables/nim_values.hpp"

namespace vecgame {
namespace {

// Prints the values, or counts them, or writes a table, and returns what is left to say.
Closing keep_values(const Arguments& arguments, const Game& game) {
  GrundyRequest request{game, read_starts(arguments, game), read_options(arguments)};
  ProgressBar bar(request.options);
  const Output output = bar.making_way(terminal(arguments));
  const Places places(game, request.starts);
  std::optional<ResultFile> file;
  std::optional<Table> table;
  std::optional<ValueReport> report;
  if (arguments.has("--output")) {
    file.emplace(arguments);
    table.emplace(file->format(), places, file->writer(),
                  game.is_open() ? max_tuples : game.tuples().size());
    request.sink = std::bind_front(&Table::take_values, &*table);
  } else if (!arguments.has("--count")) {
    request.sink =
        std::bind_front(&ValueReport::take, &report.emplace(output, game, request.starts));
  }
  const Totals totals = grundy(request);
  bar.remove();

  Closing closing;
  if (report) report->finish(closing);
  if (file && table) file->close(table->finish());
  const bool has_totals = arguments.has("--count") || (file && output.wants_json);
  if (has_totals) closing.add_value_counts(totals);
  add_effort(closing, arguments, totals, file && !has_totals);
  if (!file) closing.add_summands(game, totals.effort.summands);
  return closing;
}

Status run_grundy(const Arguments& arguments) {
  const Game game = load_game(arguments);
  const bool wants_period = arguments.has("--period");
  if (wants_period) game.require_finite();
  if (wants_period && game.dimension() != 1)
    throw Error("periods are for games with one coordinate");
  const bool wants_values = !wants_period || arguments.has("--n") || arguments.has("--position") ||
                            arguments.has("--count") || arguments.has("--output");
  Closing closing = wants_values ? keep_values(arguments, game) : Closing{};
  if (!wants_values) closing.json.add("values", std::vector<NimValue>{});
  if (wants_period) {
    const Limits limits = read_stoppable_limits(arguments);
    const Period values = period(game, {PeriodMode::values, limits});
    const bool is_proved = values.verdict == Proof::Verdict::proved;
    add_periods(closing, values, is_proved ? period(game, {PeriodMode::normal, limits}) : values);
  }
  return closing.tell(terminal(arguments));
}

}  // namespace

Command grundy_command() {
  return {
      "grundy", "Find the nim-values of a game without cycles",
      "grundy programs/subtract_1_3_4.tuples --n 0..20 --period",
      Parameters{file_parameter,
                 inputs_option,
                 position_option,
                 {"--count", "", "Print how many positions have each value"},
                 {"--period", "", "Find the period and preperiod of a one-heap game"},
                 table_option,
                 encoding_option,
                 json_flag,
                 {"--engine", "auto|search|sweep|proof|sum", "Which engine solves (default: auto)"},
                 base_option} +
          limit_options,
      run_grundy};
}

}  // namespace vecgame
