#include "interface/report/explain/source_trace.hpp"

#include <map>
#include <vector>

#include "compiler/program.hpp"
#include "interface/report/output/columns.hpp"
#include "compiler/structured/interpreter.hpp"
#include "runtime/base/ascii.hpp"
#include "runtime/base/printable.hpp"

namespace vecgame {
namespace {

// About a second's worth. Leaps can show a longer run, as plies.
constexpr std::uint64_t max_traced_steps = 10'000'000;
// Loops within loops can be long even when folded. So many rows are then kept at each end.
constexpr std::size_t max_trace_end_rows = 30;
constexpr std::uint64_t least_folded_round = 5;
constexpr std::size_t max_quoted_bytes = 60;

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

std::string source_line(std::string_view text, std::size_t line) {
  while (--line > 0) text.remove_prefix(text.find('\n') + 1);
  const std::string code = ascii::trimmed(text.substr(0, text.find_first_of("\n#")));
  return printable(code.size() > max_quoted_bytes ? code.substr(0, max_quoted_bytes) + "..."
                                                  : code);
}

// What the line and the variables do not show already.
std::string step_result(const RunStep& step) {
  using enum syntax::Statement::Kind;
  if (step.kind == RunStep::Kind::entry) return "";
  if (step.kind == RunStep::Kind::repeat) return "as before";
  const auto kind = step.statement->kind;
  if (kind == if_else || kind == while_loop) return step.value != 0 ? "true" : "false";
  return step.statement->variable.text.empty() ? step.text() : "";
}

std::string variables_text(const TraceRow& row) {
  std::string text;
  for (std::size_t i = 0; i < row.names.size(); ++i)
    text += fmt::format("{}{}={}", i > 0 ? " " : "", row.names[i], row.values[i]);
  return text;
}

std::string run_verdict(Outcome outcome, std::size_t line, const std::optional<Claimed>& claimed) {
  const std::string result =
      outcome == Outcome::draw ? fmt::format("The program never leaves the loop at line {}", line)
                               : fmt::format("The program {} at line {}",
                                             outcome == Outcome::win ? "accepts" : "rejects", line);
  if (!claimed) return result + ".";
  if (outcome == (claimed->first_player_wins ? Outcome::win : Outcome::loss))
    return fmt::format("{}, which agrees with {}.", result, claimed->authority);
  return fmt::format("{}, but by {} it should {}.", result, claimed->authority,
                     claimed->first_player_wins ? "accept" : "reject");
}

}  // namespace

bool print_source_trace(const Output& output, const Program& program, std::int64_t input,
                        Outcome outcome, const std::optional<Claimed>& claimed,
                        const Budget& budget) {
  const Program::Contents& contents = program.contents();
  if (!contents.routines || outcome == Outcome::undecided) return false;
  TraceFolder folder(budget);
  try {
    const auto take = [&](const RunStep& step) { folder.take(step); };
    if (watch(*contents.routines, input, budget.with_positions(max_traced_steps), take).outcome !=
        outcome)
      return false;
  } catch (const OutOfReach&) {
    return false;
  }
  const std::vector<TraceRow>& rows = folder.rows();
  Columns columns("<<<<");
  for (std::size_t i = 0; i < rows.size(); ++i) {
    if (i == max_trace_end_rows && rows.size() > 2 * max_trace_end_rows + 1) {
      columns.add_remark(":", "more steps are left out");
      i = rows.size() - max_trace_end_rows;
    }
    const RunStep& step = rows[i].step;
    const std::string indent(2 * step.depth, ' ');
    if (rows[i].is_gap()) {
      columns.add_remark(":", fmt::format("{}rounds 2 to {} of the loop at line {} are left out",
                                          indent, step.value, step.line()));
    } else {
      columns.add({fmt::format("line {}", step.line()),
                   indent + source_line(contents.text, step.line()), step_result(step),
                   variables_text(rows[i])});
    }
  }
  columns.print(output);
  output.print("{}\n", run_verdict(outcome, rows.back().step.line(), claimed));
  return true;
}

}  // namespace vecgame
