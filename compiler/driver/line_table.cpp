#include "compiler/driver/line_table.hpp"

#include <algorithm>

#include "compiler/driver/output.hpp"

namespace vecgame {
namespace {

// Of a line with more rows than this, even when folded, only the two ends are shown.
constexpr std::size_t max_rows = 400;
// A longer position pushes its move to the right, rather than every row's.
constexpr std::size_t max_position_width = 100;

// A ply, or else a remark.
struct Row {
  std::size_t ply;
  std::string remark;
};

const char* player_at(std::size_t ply) {
  return ply % 2 == 0 ? "first" : "second";
}

std::vector<Row> fold(const Line& line) {
  std::vector<Row> rows;
  std::size_t ply = 0;
  const auto list_up_to = [&](std::size_t end) {
    for (; ply < end; ++ply) rows.push_back({ply});
  };
  for (const auto [first, period, times] : find_loops(line.moves)) {
    list_up_to(first + period);
    rows.push_back({ply, fmt::format("plies {} to {} are played {} more time{}", first + 1,
                                     first + period, times - 1, times == 2 ? "" : "s")});
    ply = first + period * times;
  }
  list_up_to(line.moves.size());
  if (rows.size() <= max_rows) return rows;
  const auto gap = rows.erase(rows.begin() + max_rows / 2 + 1, rows.end() - max_rows / 2) - 1;
  gap->remark =
      fmt::format("plies {} to {} are left out; --json has them", gap->ply + 1, gap[1].ply);
  return rows;
}

std::string ending(const NamedGame& named, const Advisor& advisor, const Line& line) {
  const std::size_t plies = line.moves.size();
  const std::string last = named.position_text(line.positions.back());
  switch (line.end) {
    case Line::End::no_move:
      return fmt::format("The {} player has no move at {}, and {}.", player_at(plies), last,
                         advisor.search().is_misere() ? "wins" : "loses");
    case Line::End::repeat:
      return fmt::format(
          "Play is back at {}, as at ply {}, and never ends.", last,
          std::ranges::find(line.positions, line.positions.back()) - line.positions.begin() + 1);
    case Line::End::endless: return "Play never ends, since some tuple can always be added.";
    case Line::End::undecided: break;
  }
  return "Best play is undecided: " + describe(advisor.limit()) + ".";
}

}  // namespace

void print_line(const NamedGame& named, Advisor& advisor, const Line& line) {
  const std::string last_words = ending(named, advisor, line);
  const std::vector<Row> rows = fold(line);
  const std::size_t ply_width =
      std::max<std::size_t>(3, fmt::formatted_size("{}", line.moves.size()));
  std::size_t width = std::string_view("position").size();
  for (const Row& row : rows) {
    if (!row.remark.empty()) continue;
    width =
        std::clamp(named.position_text(line.positions[row.ply]).size(), width, max_position_width);
  }
  const auto print_row = [&](const auto& ply, std::string_view player, const auto& legal,
                             std::string_view winning, std::string_view position,
                             std::string_view move) {
    print("{:>{}}  {:6}  {:>5}  {:>3}  {:{}}  {}\n", ply, ply_width, player, legal, winning,
          position, width, move);
  };
  if (!rows.empty()) print_row("ply", "player", "legal", "win", "position", "move");
  for (const auto& [ply, remark] : rows) {
    if (!remark.empty()) {
      print("{:>{}}  {}\n", ":", ply_width, remark);
      continue;
    }
    const std::vector<Choice> choices = advisor.choices(line.positions[ply]);
    const auto count = [&](Outcome outcome) {
      return std::ranges::count(choices, outcome, &Choice::outcome);
    };
    print_row(ply + 1, player_at(ply), choices.size(),
              fmt::format("{}{}", count(Outcome::win), count(Outcome::undecided) > 0 ? "+" : ""),
              named.position_text(line.positions[ply]), named.move_text(line.moves[ply]));
  }
  print("{}\n", last_words);
}

}  // namespace vecgame
