#include <vecgame/requests/solve.hpp>

#include "interface/cli/commands/commands.hpp"
#include "interface/cli/input.hpp"
#include "interface/cli/progress.hpp"
#include "interface/cli/results.hpp"
#include "interface/cli/starts.hpp"
#include "interface/cli/terminal.hpp"
#include "interface/report/tables/outcomes.hpp"
#include "interface/report/tables/position_list.hpp"

namespace vecgame {
namespace {

PositionList::Form list_form(const std::optional<ResultFile>& file, const Places& places,
                             bool wants_json) {
  using Form = PositionList::Form;
  if (!file) return wants_json ? Form::json : Form::lines;
  if (file->format() == TableFormat::npy)
    throw Error("an array holds the whole box, so --list goes to .csv or .txt");
  if (file->format() == TableFormat::csv) return Form::csv;
  return places.is_line() ? Form::b_file : Form::lines;
}

// Totals, a list or a table, or the totals with either.
Status keep_outcomes(const Arguments& arguments, const Output& output, SolveRequest& request,
                     ProgressBar& bar) {
  const Places places(request.game, request.starts);
  std::optional<ResultFile> file;
  std::optional<PositionList> list;
  std::optional<Table> table;
  if (arguments.has("--output")) file.emplace(arguments);
  if (arguments.has("--list")) {
    const Outcome wanted = arguments.choice(
        "--list", Outcome::win,
        {{"wins", Outcome::win}, {"losses", Outcome::loss}, {"draws", Outcome::draw}});
    list.emplace(list_form(file, places, output.wants_json), places, wanted,
                 file ? file->writer() : output.write);
    request.sink = std::bind_front(&PositionList::take, &*list);
  } else if (file) {
    request.sink =
        std::bind_front(&Table::take, &table.emplace(file->format(), places, file->writer()));
  }
  const Totals totals = solve(request);
  bar.remove();

  const bool is_whole = list ? list->finish() : table && table->finish();
  if (file) file->close(is_whole);
  Closing closing{.is_open = list && !file};
  const bool has_totals = arguments.has("--count") || output.wants_json;
  if (has_totals) closing.add_outcome_counts(totals);
  add_effort(closing, arguments, totals, !has_totals);
  return closing.tell(output);
}

Status run_solve(const Arguments& arguments) {
  const Game game = load_game(arguments);
  SolveRequest request{game, read_starts(arguments, game), read_options(arguments)};
  ProgressBar bar(request.options);
  const Output output = bar.making_way(terminal(arguments));
  if (arguments.has("--count") || arguments.has("--list") || arguments.has("--output"))
    return keep_outcomes(arguments, output, request, bar);

  OutcomeReport report(output, request.starts);
  request.sink = std::bind_front(&OutcomeReport::take, &report);
  const Effort effort = solve(request).effort;
  bar.remove();
  Closing parts;
  parts.add_summands(game, effort.summands);
  const Status status = report.finish(effort.obstacle(), effort.engine, parts.json);
  if (!output.wants_json) output.write(parts.text);
  warn_of_idle_options(arguments, effort.engine);
  return status;
}

}  // namespace

Command solve_command() {
  return {"solve", "Find who wins: W, L, D for a draw, or ? if undecided",
          "solve programs/power_of_two.vg --n 1..100",
          Parameters{file_parameter,
                     inputs_option,
                     position_option,
                     misere_flag,
                     {"--count", "", "Print how many positions have each outcome"},
                     {"--list", "wins|losses|draws", "Print those positions, one a line"},
                     table_option,
                     encoding_option,
                     json_flag} +
              engine_options,
          run_solve};
}

}  // namespace vecgame
