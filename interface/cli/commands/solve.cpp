#include "runtime/solve/solve.hpp"

#include <functional>
#include <optional>

#include "interface/cli/commands/commands.hpp"
#include "interface/cli/numbers.hpp"
#include "interface/cli/options.hpp"
#include "interface/cli/terminal.hpp"
#include "interface/cli/progress.hpp"
#include "interface/cli/results.hpp"
#include "interface/report/tables/counts.hpp"
#include "interface/report/tables/outcomes.hpp"
#include "interface/report/tables/position_list.hpp"
#include "runtime/solve/by_proof.hpp"

namespace vecgame {
namespace {

using Decider = std::function<Course(OutcomeSink&)>;

bool prints_letters(const Arguments& arguments) {
  return !arguments.has("--count") && !arguments.has("--list") && !arguments.has("--output");
}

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
Status keep_outcomes(const Arguments& arguments, const Output& output, const Places& places,
                       const Decider& decide_into) {
  std::optional<ResultFile> file;
  std::optional<PositionList> list;
  std::optional<Table> table;
  OutcomeSink* keeper = nullptr;
  if (arguments.has("--output")) file.emplace(arguments);
  if (arguments.has("--list")) {
    const Outcome wanted = arguments.choice(
        "--list", Outcome::win,
        {{"wins", Outcome::win}, {"losses", Outcome::loss}, {"draws", Outcome::draw}});
    keeper = &list.emplace(list_form(file, places, output.wants_json), places, wanted,
                           file ? file->writer() : output.write);
  } else if (file) {
    keeper = &table.emplace(file->format(), places, file->writer());
  }
  OutcomeCounts counts(places.box.size(), keeper);
  const Course course = decide_into(counts);

  const bool is_whole = list ? list->finish() : table && table->finish();
  if (file) file->close(is_whole);
  Closing closing{.is_open = list && !file};
  const bool has_totals = arguments.has("--count") || output.wants_json;
  if (has_totals) counts.add_to(closing);
  name_engine(closing, course.engine, !has_totals);
  if (counts.undecided() > 0) closing.obstacle = course.obstacle;
  warn_of_idle_options(arguments, course.engine);
  return closing.tell(output);
}

Status print_letters(const Arguments& arguments, OutcomeReport report,
                       const Decider& decide_into) {
  const Course course = decide_into(report);
  const Status status = report.finish(course.obstacle, course.engine);
  warn_of_idle_options(arguments, course.engine);
  return status;
}

// Inputs beyond any box, which only a proof can reach.
Status solve_huge_inputs(const Arguments& arguments, const LoadedGame& loaded,
                           const BigInt& first, const BigInt& last) {
  const Question question =
      read_question(arguments, loaded.game,
                    starts_in(terminal(arguments), loaded, Box(loaded.game, Range{1, 1}), true,
                              arguments.has("--misere")));
  warn_past_range(terminal(arguments), loaded.game);
  const bool is_printed = prints_letters(arguments);
  if (first < 1 || last - first >= (is_printed ? max_solved_positions : std::uint64_t{max_entry}) ||
      (question.engine != Engine::automatic && question.engine != Engine::proof))
    throw Error(
        fmt::format("--n: {} goes beyond the limit of 10^18, past which only a proof answers, for "
                    "at most 10^{} inputs",
                    arguments.text("--n"), is_printed ? 9 : 18));
  const auto count = static_cast<std::uint64_t>(last - first + 1);
  const Output output = terminal(arguments);
  const Decider decide_into = [&](OutcomeSink& sink) {
    return decide_huge_inputs(question, first, count, sink);
  };
  if (is_printed)
    return print_letters(arguments, {output, {first, count, "n = " + arguments.text("--n")}},
                         decide_into);
  const Box steps(loaded.game, Range{0, static_cast<std::int64_t>(count - 1)});
  return keep_outcomes(arguments, output, {steps, true, {"n"}, {count}, first}, decide_into);
}

Status run_solve(const Arguments& arguments) {
  const LoadedGame loaded = load_game(arguments);
  if (arguments.has("--n") && !arguments.has("--position")) {
    const auto [first, last] = parse_big_range(arguments.text("--n"), "--n");
    if (last > max_entry) return solve_huge_inputs(arguments, loaded, first, last);
  }
  const Starts starts = read_starts(arguments, loaded);
  Question question = read_question(arguments, loaded.game, starts);
  ProgressBar bar(question);
  const Output output = bar.making_way(terminal(arguments));
  const Decider decide_into = [&](OutcomeSink& sink) {
    Course course = decide(question, sink);
    bar.remove();
    return course;
  };
  if (!prints_letters(arguments))
    return keep_outcomes(arguments, output, read_places(loaded.game, starts), decide_into);
  check_printed_count(starts);
  return print_letters(arguments, {output, starts}, decide_into);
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
