#include <algorithm>
#include <chrono>
#include <map>

#include "compiler/structured/interpreter.hpp"
#include "interface/api/explain.hpp"
#include "runtime/base/ascii.hpp"
#include "runtime/base/source.hpp"

namespace vecgame {
namespace {

// About a second's worth. Leaps can show a longer run, as plies.
constexpr std::uint64_t max_traced_steps = 10'000'000;
// Loops within loops can be long even when folded. So many rows are then kept at each end.
constexpr std::size_t max_trace_end_rows = 30;
constexpr std::uint64_t least_folded_round = 5;
// The search for a run that does not finish must not hold up the verdict. A front end may
// end the process within a second of its deadline.
constexpr std::uint64_t max_probing_steps = 1'000'000;
constexpr std::int64_t max_probed_inputs = 20;
constexpr std::chrono::milliseconds max_probing_time(400);

// A step with its own copy of the variables, or else a gap of rounds from the second to
// `step.value`.
struct TraceRow {
  RunStep step;
  std::vector<std::string_view> names;
  std::vector<std::uint64_t> values;
  std::optional<std::size_t> choice;  // its number, if the step is one

  bool is_gap() const { return step.kind == RunStep::Kind::round; }
};

// Keeps the first round of each loop and its last two, of which one is often only a test.
class TraceFolder {
 public:
  explicit TraceFolder(const Budget& budget) : memory_(budget) {}

  void take(const RunStep& step) {
    if (step.kind == RunStep::Kind::round) return begin_round(step);
    rows_.push_back(
        {step, {step.names.begin(), step.names.end()}, {step.values.begin(), step.values.end()}});
    if (step.is_choice()) note_choice(step);
    if (rows_.size() > most_rows_) {
      most_rows_ = rows_.size();
      memory_.require(bytes_ += 2 * sizeof(TraceRow) + 32 * step.values.size());
    }
  }

  const std::vector<TraceRow>& rows() const { return rows_; }
  const std::vector<RunChoice>& choices() const { return choices_; }

 private:
  // Where a loop's rounds begin among the rows. No function calls itself, so a loop is open once.
  struct Rounds {
    std::size_t second = 0;
    std::size_t latest = 0;
  };

  void note_choice(const RunStep& step) {
    const syntax::Statement& statement = *step.statement;
    memory_.require(bytes_ += 3 * (sizeof(RunChoice) + statement.variable.text.size()));
    rows_.back().choice = choices_.size();
    choices_.push_back(
        {statement.line, std::string(name_of(statement.chooser)), statement.variable.text,
         step.kind == RunStep::Kind::exhausted ? std::nullopt : std::optional(step.value)});
  }

  void begin_round(const RunStep& step) {
    Rounds& rounds = loops_[step.statement];
    if (step.value == 2) rounds.second = rows_.size();
    if (step.value >= least_folded_round) {
      const auto gap = rows_.begin() + static_cast<std::ptrdiff_t>(rounds.second);
      *gap = {step};
      gap->step.value -= 2;
      rows_.erase(gap + 1, rows_.begin() + static_cast<std::ptrdiff_t>(rounds.latest));
    }
    rounds.latest = rows_.size();
  }

  Reservation memory_;
  std::uint64_t bytes_ = 0;
  std::size_t most_rows_ = 0;
  std::vector<TraceRow> rows_;
  std::vector<RunChoice> choices_;
  std::map<const syntax::Statement*, Rounds> loops_;
};

// What the line and the variables do not show already.
std::string step_result(const RunStep& step) {
  using enum syntax::Statement::Kind;
  if (step.kind == RunStep::Kind::entry) return "";
  if (step.kind == RunStep::Kind::repeat) return "as before";
  const auto kind = step.statement->kind;
  if (step.kind == RunStep::Kind::builtin || step.is_choice()) return step.text();
  if (kind == for_loop) return step.kind == RunStep::Kind::exhausted ? "ends" : "";
  if (kind == if_else || kind == while_loop) return step.value != 0 ? "true" : "false";
  return step.statement->variable.text.empty() ? step.text() : "";
}

RunRow run_row(const TraceRow& traced, const Source& source) {
  const RunStep& step = traced.step;
  RunRow row{traced.is_gap() ? RunRow::Kind::rounds : RunRow::Kind::step, step.line(), step.depth};
  if (traced.is_gap()) {
    row.last_round = step.value;
    return row;
  }
  const std::string line = source.line_text(step.line());
  row.code = ascii::trimmed(line.substr(0, line.find('#')));
  row.result = step_result(step);
  for (std::size_t i = 0; i < traced.names.size(); ++i)
    row.variables.emplace_back(traced.names[i], traced.values[i]);
  return row;
}

// Marks the choices that get a row.
std::vector<RunRow> run_rows(const std::vector<TraceRow>& traced, const Source& source,
                             std::vector<RunChoice>& choices) {
  std::vector<RunRow> rows;
  for (std::size_t i = 0; i < traced.size(); ++i) {
    if (i == max_trace_end_rows && traced.size() > 2 * max_trace_end_rows + 1) {
      rows.push_back({RunRow::Kind::gap});
      i = traced.size() - max_trace_end_rows;
    }
    rows.push_back(run_row(traced[i], source));
    if (traced[i].choice) choices[*traced[i].choice].has_row = true;
  }
  return rows;
}

}  // namespace

void tabulate_run(const Program::Contents& program, bool wants_rows, Explanation& explanation,
                  const Budget& budget) try {
  if (!program.routines) return;
  const bytecode::Code code(*program.routines);
  const bool has_choices =
      std::ranges::count(code.instructions, bytecode::Op::choose, &bytecode::Instruction::op) > 0;
  if (!wants_rows && !has_choices) return;
  TraceFolder folder(budget);
  const auto take = [&](const RunStep& step) { folder.take(step); };
  const Line& line = explanation.line;
  if (watch(code, line.start[0], budget.with_positions(max_traced_steps), take).outcome !=
      line.outcome)
    return;

  std::vector<RunChoice> choices = folder.choices();
  if (wants_rows) explanation.run = run_rows(folder.rows(), Source("", program.text), choices);
  if (has_choices) explanation.run_choices = std::move(choices);
} catch (const OutOfReach&) {
  return;
}

// The request's own limits are spent by now, so the runs have small ones of their own.
std::string unfinished_run(const Game& game, Range inputs, const SolveOptions& options) {
  if (!game.program || !game.program->contents().routines || options.misere) return "";
  const bytecode::Code code(*game.program->contents().routines);
  const Budget budget = Budget({.memory = options.limits.memory})
                            .with_positions(max_probing_steps)
                            .with_at_most_time(max_probing_time);
  const std::int64_t first = std::max<std::int64_t>(inputs.first, 1);
  const std::int64_t last = std::min({inputs.last, first + max_probed_inputs - 1, max_entry});
  for (std::int64_t input = first; input <= last; ++input) {
    const RunOutcome run = watch(code, input, budget);
    if (run.limit == Limit::time) break;
    if (run.outcome == Outcome::undecided) return " (" + run.whereabouts + ")";
  }
  return "";
}

}  // namespace vecgame
