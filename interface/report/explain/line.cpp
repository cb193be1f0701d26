#include "interface/report/explain/line.hpp"

#include <algorithm>
#include <utility>

#include "interface/report/output/columns.hpp"
#include "runtime/tools/play/near_miss.hpp"
#include "runtime/base/printable.hpp"

namespace vecgame {
namespace {

// Where play stops, a missing move is likeliest to be the fault, so more are listed there.
constexpr std::size_t max_misses_per_ply = 6;
constexpr std::size_t max_misses_at_the_end = 20;

std::string ending(const Output& output, const NamedGame& named, const Guide& guide,
                   const Line& line, const LineRows& table) {
  const std::string last = named.position_text(table.end.position);
  const std::string again = table.cycle_number.str();
  switch (line.end) {
    case Line::End::no_move:
      return fmt::format("The {} player has no move at {}, and {}.", player_after(table.end.plies),
                         last, guide.is_misere() ? "wins" : "loses");
    case Line::End::repeat:
      if (table.end.position == table.cycle_start)
        return fmt::format("Play is back at {}, as at ply {}, and never ends.", last, again);
      return fmt::format("Plies {} to {} are played again and again, and play never ends.", again,
                         table.end.plies.str());
    case Line::End::endless: return "Play never ends, since some tuple can always be added.";
    case Line::End::undecided: break;
  }
  return "Best play is undecided: " + output.reason(line.limit) + ".";
}

// Those that find most of what they take come first. A program's cheats are only counted.
Columns near_miss_rows(const Output& output, const NamedGame& named, const Position& position,
                       std::size_t most) {
  std::vector<NearMiss> misses = near_misses(named.game, position);
  const std::size_t count = misses.size();
  std::erase_if(misses,
                [&](const NearMiss& miss) { return named.is_out_of_place(position, miss.move); });
  std::ranges::stable_sort(misses, {}, [&](const NearMiss& miss) {
    const Tuple& tuple = named.game.tuples()[miss.move];
    std::ptrdiff_t found = 0;
    for (std::size_t i = 0; i < tuple.size(); ++i) found += tuple[i] < 0 && position[i] > 0 ? 1 : 0;
    return std::pair(-found, miss.lack);
  });
  misses.resize(std::min(most, misses.size()));
  Columns columns("<<<");
  for (const auto& [move, coordinate, lack] : misses) {
    columns.add(
        {fmt::format("{} lacks {}", printable_line(named.game.coordinates()[coordinate]), lack),
         printable_line(named.game.labels()[move]), named.change_text(move)});
  }
  if (count > misses.size()) {
    columns.add_remark(
        fmt::format("{} {}{}{}", misses.empty() ? "only cheats:" : "and", count - misses.size(),
                    misses.empty() ? "" : " more", output.for_all_of_a_list),
        "");
  }
  return columns;
}

}  // namespace

std::string count_wins(const std::vector<Choice>& choices) {
  const bool may_be_more = std::ranges::count(choices, Outcome::undecided, &Choice::outcome) > 0;
  return fmt::format("{}{}", std::ranges::count(choices, Outcome::win, &Choice::outcome),
                     may_be_more ? "+" : "");
}

LineRows print_line(const Output& output, const NamedGame& named, Guide& guide,
                    const Line& line, bool tells_why) {
  LineRows table = tabulate(output, named.game, line, "plies");
  const bool has_labels = std::ranges::any_of(table.rows, [&](const LineRow& row) {
    return row.remark.empty() && !named.game.labels()[row.move].empty();
  });
  Columns columns("><>><<<");
  if (!table.rows.empty())
    columns.add({"ply", "player", "legal", "win", "position", "move", has_labels ? "tuple" : ""});
  for (const auto& [number, before, move, remark] : table.rows) {
    if (!remark.empty()) {
      columns.add_remark(":", remark);
      continue;
    }
    const std::vector<Choice> choices =
        guide.choices(before.position, Choice{move, outcome_after(line, before.plies)});
    columns.add({number.str(), player_after(before.plies), std::to_string(choices.size()),
                 count_wins(choices), named.position_text(before.position),
                 has_labels ? named.label_at(before.position, move) : named.move_text(move),
                 has_labels ? named.change_text(move) : ""});
    if (!tells_why) continue;
    for (const std::string& miss :
         near_miss_rows(output, named, before.position, max_misses_per_ply).lines())
      columns.add_remark("", "  " + miss);
  }
  columns.print(output);
  output.print("{}\n", ending(output, named, guide, line, table));
  if (tells_why && line.end == Line::End::no_move) {
    for (const std::string& miss :
         near_miss_rows(output, named, table.end.position, max_misses_at_the_end).lines())
      output.print("       {}\n", miss);
  }
  return table;
}

}  // namespace vecgame
