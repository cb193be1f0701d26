#include "compiler/report/line.hpp"

#include <algorithm>

#include "compiler/report/line_json.hpp"
#include "compiler/report/words.hpp"

namespace vecgame {
namespace {

// Of a line with more rows than this, even when folded, only the two ends are shown.
constexpr std::size_t max_rows = 400;
// A longer position pushes its move to the right, rather than every row's.
constexpr std::size_t max_position_width = 100;

// A ply, or else a remark.
struct PlyRow {
  Moment before;
  Move move;
  std::string remark;
};

struct PlyTable {
  std::vector<PlyRow> rows;
  Moment cycle_start;
  Moment end;
};

const char* player_after(const Natural& plies) {
  return plies % 2 == 0 ? "first" : "second";
}

PlyTable tabulate(const Audience& audience, const Game& game, const Line& line) {
  const std::size_t count = line.play.moves.size() + line.play.repeats.size();
  PlyTable table;
  std::size_t row = 0;
  const auto add = [&](const Moment& moment, Move move, const auto& remark) {
    const std::size_t number = row++;
    if (count > max_rows && number == count - max_rows / 2) {
      PlyRow& gap = table.rows.back();
      gap.remark = fmt::format("plies {} to {} are left out{}", Natural(gap.before.plies + 1).str(),
                               moment.plies.str(), audience.for_all_of_a_list);
    }
    if (number <= max_rows / 2 || number + max_rows / 2 >= count)
      table.rows.push_back({moment, move, remark()});
  };
  table.end = walk(
      game, line.start, line.play,
      [&](std::size_t index, const Moment& moment) {
        if (index == line.cycle_first) table.cycle_start = moment;
        add(moment, line.play.moves[index], [] { return ""; });
      },
      [&](const Repeat& repeat, const Natural& first, const Moment& moment) {
        add(moment, 0, [&] {
          return fmt::format("plies {} to {} are played {} more time{}", Natural(first + 1).str(),
                             moment.plies.str(), repeat.times, repeat.times == 1 ? "" : "s");
        });
      });
  return table;
}

std::string ending(const Audience& audience, const NamedGame& named, const Guide& guide,
                   const Line& line, const PlyTable& table) {
  const std::string last = named.position_text(table.end.position);
  const std::string again = Natural(table.cycle_start.plies + 1).str();
  switch (line.end) {
    case Line::End::no_move:
      return fmt::format("The {} player has no move at {}, and {}.", player_after(table.end.plies),
                         last, guide.is_misere() ? "wins" : "loses");
    case Line::End::repeat:
      if (table.end.position == table.cycle_start.position)
        return fmt::format("Play is back at {}, as at ply {}, and never ends.", last, again);
      return fmt::format("Plies {} to {} are played again and again, and play never ends.", again,
                         table.end.plies.str());
    case Line::End::endless: return "Play never ends, since some tuple can always be added.";
    case Line::End::undecided: break;
  }
  return "Best play is undecided: " + audience.reason(line.limit) + ".";
}

}  // namespace

void print_line(const Audience& audience, const NamedGame& named, Guide& guide, const Line& line) {
  const PlyTable table = tabulate(audience, named.game, line);
  const std::size_t ply_width = std::max<std::size_t>(3, table.end.plies.str().size());
  std::size_t width = std::string_view("position").size();
  for (const PlyRow& row : table.rows) {
    if (row.remark.empty())
      width =
          std::clamp(named.position_text(row.before.position).size(), width, max_position_width);
  }
  const auto print_row = [&](std::string_view ply, std::string_view player, const auto& legal,
                             std::string_view winning, std::string_view position,
                             std::string_view move) {
    audience.print("{:>{}}  {:6}  {:>5}  {:>3}  {:{}}  {}\n", ply, ply_width, player, legal,
                   winning, position, width, move);
  };
  if (!table.rows.empty()) print_row("ply", "player", "legal", "win", "position", "move");
  for (const auto& [before, move, remark] : table.rows) {
    if (!remark.empty()) {
      audience.print("{:>{}}  {}\n", ":", ply_width, remark);
      continue;
    }
    const Choice played{move, before.plies % 2 == 0 ? line.outcome : reversed(line.outcome)};
    const std::vector<Choice> choices = guide.choices(before.position, played);
    const auto wins = std::ranges::count(choices, Outcome::win, &Choice::outcome);
    const bool may_be_more = std::ranges::count(choices, Outcome::undecided, &Choice::outcome) > 0;
    print_row(Natural(before.plies + 1).str(), player_after(before.plies), choices.size(),
              fmt::format("{}{}", wins, may_be_more ? "+" : ""),
              named.position_text(before.position), named.move_text(move));
  }
  audience.print("{}\n", ending(audience, named, guide, line, table));
}

Standing report_explanation(const Audience& audience, const NamedGame& named, const Starts& starts,
                            Engine engine, bool misere, const Budget& budget) {
  const Position start = starts.played(starts.box.at(0));
  const std::unique_ptr<Guide> guide =
      make_guide(named.game, start, engine, misere, Loser::plays_fair, budget);
  const Line line = guide->best_line(start);
  if (audience.wants_json) {
    audience.write(line_json(audience, *guide, line, budget).text());
  } else {
    audience.print("{}: {}\n", starts.name(), letter_and_words(line.outcome));
    print_line(audience, named, *guide, line);
  }
  return line.end == Line::End::undecided ? Standing::undecided : Standing::done;
}

}  // namespace vecgame
