#include "interface/report/explain/play_table.hpp"

#include <algorithm>

#include "interface/report/output/columns.hpp"
#include "runtime/base/printable.hpp"
#include "runtime/game/notation.hpp"

namespace vecgame {
namespace {

// Where play stops, a missing move is likeliest to be the fault, so more are listed there.
constexpr std::size_t max_misses_per_ply = 6;
constexpr std::size_t max_misses_at_the_end = 20;

const char* player_after(const BigInt& plies) {
  return plies % 2 == 0 ? "first" : "second";
}

bool is_over(const Game& game, const Position& position) {
  const StateNames::Entry* entry = states_of(game).find(position);
  return entry != nullptr && entry->role == StateNames::Role::over;
}

std::string ending(const Output& output, const Game& game, const Explanation& explanation) {
  const PlayTable& table = explanation.table;
  const bool by_rules = explanation.form == Explanation::Form::rules;
  const std::string last = position_text(game, table.end.position);
  const char* mover = player_after(table.end.plies);
  switch (explanation.line.end) {
    case Line::End::no_move:
      if (by_rules && is_over(game, table.end.position))
        return fmt::format("That ends the game, and the {} player wins.",
                           player_after(table.end.plies + 1));
      if (!explanation.resignation.empty())
        return fmt::format("The {} player is at {}, and loses by {}.", mover, last,
                           explanation.resignation);
      return fmt::format("The {} player has no move at {}, and {}.", mover, last,
                         explanation.misere ? "wins" : "loses");
    case Line::End::repeat:
      if (!by_rules && table.end.position == table.cycle_start)
        return fmt::format("Play is back at {}, as at ply {}, and never ends.", last,
                           table.cycle_number.str());
      return fmt::format("{} {} to {} are played again and again, and play never ends.",
                         by_rules ? "Moves" : "Plies", table.cycle_number.str(), table.count.str());
    case Line::End::endless: return "Play never ends, since some tuple can always be added.";
    case Line::End::cut:
      return fmt::format("Play goes on from {}, and is too long to follow.", last);
    case Line::End::undecided: break;
  }
  return "Best play is undecided: " + output.reason(explanation.line.limit) + ".";
}

// Those that find most of what they take come first. A program's cheats are only counted.
Columns near_miss_rows(const Output& output, const Game& game, const Position& position,
                       std::size_t most) {
  std::vector<NearMiss> misses = near_misses(game, position);
  const std::size_t count = misses.size();
  std::erase_if(misses,
                [&](const NearMiss& miss) { return is_out_of_place(game, position, miss.move); });
  std::ranges::stable_sort(misses, {}, [&](const NearMiss& miss) {
    const Tuple& tuple = game.tuples()[miss.move];
    std::ptrdiff_t found = 0;
    for (std::size_t i = 0; i < tuple.size(); ++i) found += tuple[i] < 0 && position[i] > 0 ? 1 : 0;
    return std::pair(-found, miss.lack);
  });
  misses.resize(std::min(most, misses.size()));
  Columns columns("<<<");
  for (const auto& [move, coordinate, lack] : misses) {
    columns.add({fmt::format("{} lacks {}", printable_line(game.coordinates()[coordinate]), lack),
                 printable_line(game.labels()[move]), change_text(game, move)});
  }
  if (count > misses.size()) {
    columns.add_remark(
        fmt::format("{} {}{}{}", misses.empty() ? "only cheats:" : "and", count - misses.size(),
                    misses.empty() ? "" : " more", output.for_all_of_a_list),
        "");
  }
  return columns;
}

std::string stretch_text(const Output& output, const PlayRow& row, const char* units) {
  const std::string stretch = fmt::format("{} {} to {}", units, row.number.str(), row.last.str());
  if (row.kind == PlayRow::Kind::gap) return stretch + " are left out" + output.for_all_of_a_list;
  return fmt::format("{} are played {} more time{}", stretch, row.times, row.times == 1 ? "" : "s");
}

std::string rule_text(const Game& game, const PlayRow& row) {
  return row.rule ? move_text(game, *row.rule) : label_at(game, row.before.position, row.move);
}

// The winner's answer, and how play ends.
std::pair<std::string, std::string> refutation_text(const Game& game, const OtherChoice& choice,
                                                    bool by_rules) {
  if (!choice.refutation) return {"?", "too far to follow"};
  const PlayTable& table = *choice.refutation;
  if (table.rows.empty()) return {"none", "the winner has no move"};
  const PlayRow& first = table.rows.front();
  const std::string end = by_rules && is_over(game, table.end.position)
                              ? "the game is over"
                              : "no move at " + position_text(game, table.end.position);
  const BigInt more = table.count - 1;
  return {
      by_rules ? rule_text(game, first) : move_text_at(game, first.before.position, first.move),
      more == 0 ? end : fmt::format("{} move{} later, {}", more.str(), more == 1 ? "" : "s", end)};
}

}  // namespace

void print_play(const Output& output, const Game& game, const Explanation& explanation,
                bool tells_why) {
  const PlayTable& table = explanation.table;
  const bool by_rules = explanation.form == Explanation::Form::rules;
  const bool has_labels = !by_rules && std::ranges::any_of(table.rows, [&](const PlayRow& row) {
    return row.kind == PlayRow::Kind::move && !game.labels()[row.move].empty();
  });
  Columns columns("><>><<<");
  if (!table.rows.empty()) {
    columns.add({by_rules ? "move" : "ply", "player", "legal", "win", "position",
                 by_rules ? "rule" : "move", has_labels ? "tuple" : ""});
  }
  for (const PlayRow& row : table.rows) {
    if (row.kind != PlayRow::Kind::move) {
      columns.add_remark(":", stretch_text(output, row, by_rules ? "moves" : "plies"));
      continue;
    }
    const Position& position = row.before.position;
    columns.add({row.number.str(), player_after(row.before.plies), std::to_string(row.legal),
                 fmt::format("{}{}", row.winning, row.may_be_more ? "+" : ""),
                 position_text(game, position),
                 by_rules || has_labels ? rule_text(game, row) : move_text(game, row.move),
                 has_labels ? change_text(game, row.move) : ""});
    if (!tells_why) continue;
    for (const std::string& miss :
         near_miss_rows(output, game, position, max_misses_per_ply).lines())
      columns.add_remark("", "  " + miss);
  }
  columns.print(output);
  output.print("{}\n", ending(output, game, explanation));
  if (!tells_why || explanation.line.end != Line::End::no_move) return;
  for (const std::string& miss :
       near_miss_rows(output, game, table.end.position, max_misses_at_the_end).lines())
    output.print("       {}\n", miss);
}

void print_other_choices(const Output& output, const Game& game, const Explanation& explanation) {
  if (explanation.other_choices.empty()) return;
  const bool by_rules = is_refereed(game, explanation.misere);
  Columns columns("><<<");
  columns.add(
      {explanation.form == Explanation::Form::rules ? "move" : "ply", "instead", "answer", "end"});
  for (const OtherChoice& choice : explanation.other_choices) {
    const auto [answer, end] = refutation_text(game, choice, by_rules);
    columns.add(
        {choice.number.str(),
         by_rules ? move_text(game, choice.move) : move_text_at(game, choice.position, choice.move),
         answer, end});
  }
  if (const std::size_t more = explanation.other_choice_count - explanation.other_choices.size();
      more > 0)
    columns.add_remark(":", fmt::format("and {} more", more));
  output.print("\nThe {} player's other choices lose too:\n",
               explanation.line.outcome == Outcome::loss ? "first" : "second");
  columns.print(output);
}

}  // namespace vecgame
