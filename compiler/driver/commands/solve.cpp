#include "runtime/verdict/solve.hpp"

#include <functional>
#include <optional>

#include "compiler/driver/commands/commands.hpp"
#include "compiler/driver/numbers.hpp"
#include "compiler/driver/options.hpp"
#include "compiler/driver/output.hpp"
#include "compiler/driver/progress.hpp"
#include "compiler/driver/results.hpp"
#include "compiler/report/counts.hpp"
#include "compiler/report/outcomes.hpp"
#include "compiler/report/position_list.hpp"
#include "runtime/engines/by_proof.hpp"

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
Standing keep_outcomes(const Arguments& arguments, const Audience& audience, const Places& places,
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
    keeper = &list.emplace(list_form(file, places, audience.wants_json), places, wanted,
                           file ? file->writer() : audience.write);
  } else if (file) {
    keeper = &table.emplace(file->format(), places, file->writer());
  }
  OutcomeCounts counts(places.box.size(), keeper);
  const Course course = decide_into(counts);

  const bool is_whole = list ? list->finish() : table && table->finish();
  if (file) file->close(is_whole);
  Closing closing{.is_open = list && !file};
  const bool has_totals = arguments.has("--count") || audience.wants_json;
  if (has_totals) counts.add_to(closing);
  name_engine(closing, course.engine, !has_totals);
  if (counts.undecided() > 0) closing.obstacle = course.obstacle;
  warn_of_idle_options(arguments, course.engine);
  return closing.tell(audience);
}

Standing print_letters(const Arguments& arguments, OutcomeReport report,
                       const Decider& decide_into) {
  const Course course = decide_into(report);
  const Standing standing = report.finish(course.obstacle, course.engine);
  warn_of_idle_options(arguments, course.engine);
  return standing;
}

// Inputs beyond any box, which only a proof can reach.
Standing solve_huge_inputs(const Arguments& arguments, const LoadedGame& loaded,
                           const Natural& first, const Natural& last) {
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
  const Audience audience = terminal(arguments);
  const Decider decide_into = [&](OutcomeSink& sink) {
    return decide_huge_inputs(question, first, count, sink);
  };
  if (is_printed)
    return print_letters(arguments, {audience, {first, count, "n = " + arguments.text("--n")}},
                         decide_into);
  const Box steps(loaded.game, Range{0, static_cast<std::int64_t>(count - 1)});
  return keep_outcomes(arguments, audience, {steps, true, {"n"}, {count}, first}, decide_into);
}

Standing run_solve(const Arguments& arguments) {
  const LoadedGame loaded = load_game(arguments);
  if (arguments.has("--n") && !arguments.has("--position")) {
    const auto [first, last] = parse_natural_range(arguments.text("--n"), "--n");
    if (last > max_entry) return solve_huge_inputs(arguments, loaded, first, last);
  }
  const Starts starts = read_starts(arguments, loaded);
  Question question = read_question(arguments, loaded.game, starts);
  ProgressBar bar(question);
  const Audience audience = bar.making_way(terminal(arguments));
  const Decider decide_into = [&](OutcomeSink& sink) {
    Course course = decide(question, sink);
    bar.remove();
    return course;
  };
  if (!prints_letters(arguments))
    return keep_outcomes(arguments, audience, read_places(loaded.game, starts), decide_into);
  check_printed_count(starts);
  return print_letters(arguments, {audience, starts}, decide_into);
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
