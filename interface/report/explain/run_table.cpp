#include "interface/report/explain/run_table.hpp"

#include "interface/report/output/columns.hpp"
#include "runtime/base/printable.hpp"

namespace vecgame {
namespace {

constexpr std::size_t max_quoted_bytes = 60;

std::string variables_text(const RunRow& row) {
  std::string text;
  for (const auto& [name, value] : row.variables)
    text += fmt::format("{}{}={}", text.empty() ? "" : " ", name, value);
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

void print_run(const Output& output, const Explanation& explanation) {
  Columns columns("<<<<");
  for (const RunRow& row : explanation.run) {
    const std::string indent(2 * row.depth, ' ');
    if (row.kind == RunRow::Kind::gap) {
      columns.add_remark(":", "more steps are left out");
    } else if (row.kind == RunRow::Kind::rounds) {
      columns.add_remark(":", fmt::format("{}rounds 2 to {} of the loop at line {} are left out",
                                          indent, row.last_round, row.line));
    } else {
      const std::string code = row.code.size() > max_quoted_bytes
                                   ? row.code.substr(0, max_quoted_bytes) + "..."
                                   : row.code;
      columns.add({fmt::format("line {}", row.line), indent + printable(code), row.result,
                   variables_text(row)});
    }
  }
  columns.print(output);
  output.print("{}\n", run_verdict(explanation.line.outcome, explanation.run.back().line,
                                   explanation.claimed));
}

}  // namespace vecgame
