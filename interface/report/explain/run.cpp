#include "interface/report/explain/run.hpp"

#include <algorithm>

#include <fmt/ranges.h>

#include "interface/report/output/columns.hpp"
#include "runtime/base/printable.hpp"

namespace vecgame {
namespace {

constexpr std::size_t max_quoted_bytes = 60;
constexpr std::size_t max_listed_choices = 20;

std::string variables_text(const RunRow& row) {
  std::string text;
  for (const auto& [name, value] : row.variables)
    text += fmt::format("{}{}={}", text.empty() ? "" : " ", name, value);
  return text;
}

std::string run_ending(const Explanation& explanation) {
  const Outcome outcome = explanation.line.outcome;
  const std::size_t line = explanation.run.back().line;
  if (outcome == Outcome::draw)
    return fmt::format("The program never leaves the loop at line {}", line);
  const char* verb = outcome == Outcome::win ? "accepts" : "rejects";
  const auto& choices = explanation.run_choices;
  if (!choices || choices->empty() || choices->back().value)
    return fmt::format("The program {} at line {}", verb, line);
  return fmt::format("The {} player has nothing to choose at line {}, so the program {}",
                     choices->back().player, line, verb);
}

std::string run_verdict(const Explanation& explanation) {
  const std::string result = run_ending(explanation);
  const Outcome outcome = explanation.line.outcome;
  const std::optional<Claimed>& claimed = explanation.claimed;
  if (!claimed) return result + ".";
  if (outcome == (claimed->first_player_wins ? Outcome::win : Outcome::loss))
    return fmt::format("{}, which agrees with {}.", result, claimed->authority);
  return fmt::format("{}, but by {} it should {}.", result, claimed->authority,
                     claimed->first_player_wins ? "accept" : "reject");
}

// The choices are listed apart only if the rows leave one out.
void print_choices(const Output& output, const std::vector<RunChoice>& choices) {
  if (std::ranges::all_of(choices, &RunChoice::has_row)) return;
  std::vector<std::string> made;
  std::size_t count = 0;
  for (const RunChoice& choice : choices) {
    if (choice.value && ++count <= max_listed_choices)
      made.push_back(fmt::format("{} {} = {}", choice.player, choice.variable, *choice.value));
  }
  output.print("The choices, in order: {}{}.\n", fmt::join(made, ", "),
               count > made.size()
                   ? fmt::format(", and {} more{}", count - made.size(), output.for_all_of_a_list)
                   : "");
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
  if (explanation.run_choices) print_choices(output, *explanation.run_choices);
  output.print("{}\n", run_verdict(explanation));
}

JsonObject choices_json(const Explanation& explanation) {
  if (!explanation.run_choices) return {};
  std::vector<Json> choices;
  for (const RunChoice& choice : *explanation.run_choices) {
    JsonObject object;
    object.add("line", choice.line).add("player", choice.player).add("variable", choice.variable);
    choices.push_back(object.add("value", choice.value ? Json(*choice.value) : Json()).value());
  }
  return JsonObject().add("choices", choices);
}

}  // namespace vecgame
