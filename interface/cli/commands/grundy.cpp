#include <optional>

#include "interface/cli/commands/commands.hpp"
#include "interface/cli/options.hpp"
#include "interface/cli/terminal.hpp"
#include "interface/cli/progress.hpp"
#include "interface/cli/results.hpp"
#include "interface/report/tables/counts.hpp"
#include "interface/report/tables/nim_values.hpp"

namespace vecgame {
namespace {

// Prints the values, or counts them, or writes a table, and returns what is left to say.
Closing keep_values(const Arguments& arguments, const Starts& starts, Question question) {
  ProgressBar bar(question);
  const Output output = bar.making_way(terminal(arguments));
  const Places places = read_places(question.game, starts);
  std::optional<ResultFile> file;
  std::optional<Table> table;
  std::optional<ValueReport> report;
  ValueSink* keeper = nullptr;
  if (arguments.has("--output")) {
    file.emplace(arguments);
    keeper = &table.emplace(file->format(), places, file->writer(), question.game.tuples().size());
  } else if (!arguments.has("--count")) {
    check_printed_count(starts);
    keeper = &report.emplace(output, starts);
  }
  ValueCounts counts(starts.box.size(), keeper);
  const Course course = find_values_at(starts, question, counts);
  bar.remove();

  Closing closing;
  if (report) report->finish(closing);
  if (file && table) file->close(table->finish());
  const bool has_totals = arguments.has("--count") || (file && output.wants_json);
  if (has_totals) counts.add_to(closing);
  name_engine(closing, course.engine, file && !has_totals);
  if (counts.undecided() > 0) closing.obstacle = course.obstacle;
  warn_of_idle_options(arguments, course.engine);
  return closing;
}

Status run_grundy(const Arguments& arguments) {
  const LoadedGame loaded = load_game(arguments);
  const bool wants_period = arguments.has("--period");
  if (wants_period && loaded.game.dimension() != 1)
    throw Error("periods are for games with one coordinate");
  const bool wants_values = !wants_period || arguments.has("--n") || arguments.has("--position") ||
                            arguments.has("--count") || arguments.has("--output");
  Closing closing;
  if (wants_values) {
    const Starts starts = read_starts(arguments, loaded);
    const Question question = read_question(arguments, loaded.game, starts);
    closing = keep_values(arguments, starts, question);
    if (wants_period) add_periods(closing, find_periods(loaded.game, question.budget));
  } else {
    closing.json.add("values", std::vector<NimValue>{});
    add_periods(closing, find_periods(loaded.game, read_budget(arguments)));
  }
  return closing.tell(terminal(arguments));
}

}  // namespace

Command grundy_command() {
  return {"grundy", "Find the nim-values of a game without cycles",
          "grundy programs/subtract_1_3_4.tuples --n 0..20 --period",
          Parameters{file_parameter,
                     inputs_option,
                     position_option,
                     {"--count", "", "Print how many positions have each value"},
                     {"--period", "", "Find the period and preperiod of a one-heap game"},
                     table_option,
                     encoding_option,
                     json_flag,
                     {"--engine", "auto|search|sweep|proof", "Which engine solves (default: auto)"},
                     base_option} +
              limit_options,
          run_grundy};
}

}  // namespace vecgame
