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

// A step with its own copy of the variables, or else a gap of rounds from the second to
// `step.value`.
struct TraceRow {
  RunStep step;
  std::vector<std::string_view> names;
  std::vector<std::uint64_t> values;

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
    if (rows_.size() > most_rows_) {
      most_rows_ = rows_.size();
      memory_.require(bytes_ += 2 * sizeof(TraceRow) + 32 * step.values.size());
    }
  }

  const std::vector<TraceRow>& rows() const { return rows_; }

 private:
  // Where a loop's rounds begin among the rows. No function calls itself, so a loop is open once.
  struct Rounds {
    std::size_t second = 0;
    std::size_t latest = 0;
  };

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
  std::map<const syntax::Statement*, Rounds> loops_;
};

// What the line and the variables do not show already.
std::string step_result(const RunStep& step) {
  using enum syntax::Statement::Kind;
  if (step.kind == RunStep::Kind::entry) return "";
  if (step.kind == RunStep::Kind::repeat) return "as before";
  const auto kind = step.statement->kind;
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

}  // namespace

std::vector<RunRow> tabulate_run(const Program::Contents& program, std::int64_t input,
                                 Outcome outcome, const Budget& budget) try {
  if (!program.routines) return {};
  TraceFolder folder(budget);
  const auto take = [&](const RunStep& step) { folder.take(step); };
  if (watch(*program.routines, input, budget.with_positions(max_traced_steps), take).outcome !=
      outcome)
    return {};

  const Source source("", program.text);
  const std::vector<TraceRow>& traced = folder.rows();
  std::vector<RunRow> rows;
  for (std::size_t i = 0; i < traced.size(); ++i) {
    if (i == max_trace_end_rows && traced.size() > 2 * max_trace_end_rows + 1) {
      rows.push_back({RunRow::Kind::gap});
      i = traced.size() - max_trace_end_rows;
    }
    rows.push_back(run_row(traced[i], source));
  }
  return rows;
} catch (const OutOfReach&) {
  return {};
}

}  // namespace vecgame
