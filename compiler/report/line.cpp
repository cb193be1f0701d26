#include "compiler/report/line.hpp"

#include <algorithm>

#include "compiler/report/words.hpp"

namespace vecgame {
namespace {

// Of a line with more rows than this, even when folded, only the two ends are shown.
constexpr std::size_t max_rows = 400;
// A longer position pushes its move to the right, rather than every row's.
constexpr std::size_t max_position_width = 100;

// A ply, or else a remark.
struct PlyRow {
  std::size_t ply;
  std::string remark;
};

const char* player_at(std::size_t ply) {
  return ply % 2 == 0 ? "first" : "second";
}

std::vector<PlyRow> fold(const Audience& audience, const Line& line) {
  std::vector<PlyRow> rows;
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
  gap->remark = fmt::format("plies {} to {} are left out{}", gap->ply + 1, gap[1].ply,
                            audience.for_all_of_a_list);
  return rows;
}

std::string ending(const Audience& audience, const NamedGame& named, const Advisor& advisor,
                   const Line& line) {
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
  return "Best play is undecided: " + audience.reason(line.limit) + ".";
}

JsonObject explanation_json(const Audience& audience, Advisor& advisor, const Line& line) {
  const Game& game = advisor.index().game();
  std::vector<Tuple> winning;
  std::vector<Tuple> undecided;
  for (const auto [move, outcome] : advisor.choices(line.positions[0])) {
    if (outcome == Outcome::win) winning.push_back(game.tuples()[move]);
    if (outcome == Outcome::undecided) undecided.push_back(game.tuples()[move]);
  }
  std::vector<std::string_view> labels;
  labels.reserve(line.moves.size());
  for (const Move move : line.moves) labels.emplace_back(game.labels()[move]);
  JsonObject object;
  object.add("outcome", std::string(1, static_cast<char>(line.outcome)))
      .add("line", line.positions);
  object.add("winning_moves", winning).add("undecided_moves", undecided).add("labels", labels);
  if (line.end == Line::End::undecided) object.add("reason", audience.reason(line.limit));
  return object;
}

}  // namespace

Standing report_explanation(const Audience& audience, const NamedGame& named, const Starts& starts,
                            bool misere, const Budget& budget) {
  Advisor advisor(named.game, budget, misere, Loser::plays_fair);
  const Line line = best_line(advisor, starts.played(starts.box.at(0)));
  if (audience.wants_json) {
    audience.write(explanation_json(audience, advisor, line).text());
  } else {
    audience.print("{}: {}\n", starts.name(), letter_and_words(line.outcome));
    print_line(audience, named, advisor, line);
  }
  return line.end == Line::End::undecided ? Standing::undecided : Standing::done;
}

void print_line(const Audience& audience, const NamedGame& named, Advisor& advisor,
                const Line& line) {
  const std::string last_words = ending(audience, named, advisor, line);
  const std::vector<PlyRow> rows = fold(audience, line);
  const std::size_t ply_width =
      std::max<std::size_t>(3, fmt::formatted_size("{}", line.moves.size()));
  std::size_t width = std::string_view("position").size();
  for (const PlyRow& row : rows) {
    if (!row.remark.empty()) continue;
    width =
        std::clamp(named.position_text(line.positions[row.ply]).size(), width, max_position_width);
  }
  const auto print_row = [&](const auto& ply, std::string_view player, const auto& legal,
                             std::string_view winning, std::string_view position,
                             std::string_view move) {
    audience.print("{:>{}}  {:6}  {:>5}  {:>3}  {:{}}  {}\n", ply, ply_width, player, legal,
                   winning, position, width, move);
  };
  if (!rows.empty()) print_row("ply", "player", "legal", "win", "position", "move");
  for (const auto& [ply, remark] : rows) {
    if (!remark.empty()) {
      audience.print("{:>{}}  {}\n", ":", ply_width, remark);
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
  audience.print("{}\n", last_words);
}

}  // namespace vecgame
