#include "interface/report/explain/other_choices.hpp"

#include <optional>

#include "interface/report/output/columns.hpp"
#include "interface/report/explain/rule_line.hpp"
#include "runtime/tools/play/honest_play.hpp"

namespace vecgame {
namespace {

constexpr std::size_t max_other_choices = 10;

// In misere play a cheat may pay, and so is a choice like any other.
bool is_refereed(const NamedGame& named, const Guide& guide) {
  return !named.states.by_code.empty() && !guide.is_misere();
}

std::vector<Turn> real_choices(const NamedGame& named, const Guide& guide,
                               const Position& position) {
  if (is_refereed(named, guide)) return honest_turns(named, position);
  std::vector<Turn> turns;
  for (const Move move : guide.index().legal_moves(position)) {
    if (guide.is_misere() || !named.is_out_of_place(position, move))
      turns.push_back({{move}, after(position, named.game.tuples()[move])});
  }
  return turns;
}

// The winner's answer, and how play ends.
std::pair<std::string, std::string> refutation(const Output& output, const NamedGame& named,
                                               Guide& guide, const Position& position,
                                               const Budget& budget) {
  const bool by_rules = is_refereed(named, guide);
  const std::optional<Line> line =
      by_rules ? honest_line(named, guide, position, budget) : guide.best_line(position);
  if (!line || line->end != Line::End::no_move) return {"?", "too far to follow"};
  const LineRows table = by_rules ? tabulate_rules(output, named, *line)
                                  : tabulate(output, named.game, *line, "plies");
  if (table.rows.empty()) return {"none", "the winner has no move"};
  const LineRow& first = table.rows.front();
  const StateNames::Entry* entry = named.states.find(table.end.position);
  const std::string end = by_rules && entry != nullptr && entry->role == StateNames::Role::over
                              ? "the game is over"
                              : "no move at " + named.position_text(table.end.position);
  const BigInt more = table.count - 1;
  return {
      by_rules ? rule_text(named, first) : named.move_text_at(position, first.move),
      more == 0 ? end : fmt::format("{} move{} later, {}", more.str(), more == 1 ? "" : "s", end)};
}

// In a file of compiled tuples, the labels are all that is left of the referee.
bool is_punished(const NamedGame& named, Guide& guide, const Position& position) {
  if (guide.is_misere() || named.states.registers > 0) return false;
  return std::ranges::any_of(guide.index().legal_moves(position), [&](Move move) {
    const std::string& label = named.game.labels()[move];
    return (label.starts_with("punish ") && (label.find(" restart") != std::string::npos ||
                                             label.ends_with("another state's rule"))) ||
           label.find(": refute the guard") != std::string::npos;
  });
}

}  // namespace

void print_other_choices(const Output& output, const NamedGame& named, Guide& guide,
                         const Line& line, const LineRows& table, std::string_view unit,
                         const Budget& budget) {
  if (line.end != Line::End::no_move) return;
  Columns columns("><<<");
  columns.add({std::string(unit), "instead", "answer", "end"});
  std::size_t count = 0;
  for (const auto& [number, before, move, remark] : table.rows) {
    if (!remark.empty() || outcome_after(line, before.plies) != Outcome::loss) continue;
    for (const Turn& turn : real_choices(named, guide, before.position)) {
      if (turn.plies[0] == move || is_punished(named, guide, turn.result)) continue;
      if (++count > max_other_choices) continue;
      const auto [answer, end] = refutation(output, named, guide, turn.result, budget);
      columns.add({number.str(),
                   is_refereed(named, guide) ? named.move_text(turn.plies.back())
                                             : named.move_text_at(before.position, turn.plies[0]),
                   answer, end});
    }
  }
  if (count == 0) return;
  if (count > max_other_choices)
    columns.add_remark(":", fmt::format("and {} more", count - max_other_choices));
  output.print("\nThe {} player's other choices lose too:\n",
                 line.outcome == Outcome::loss ? "first" : "second");
  columns.print(output);
}

}  // namespace vecgame
