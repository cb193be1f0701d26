#include "interface/report/explain/line_rows.hpp"

#include <deque>

namespace vecgame {
namespace {

// So many rows are kept at each end.
constexpr std::size_t max_end_rows = 200;

}  // namespace

const char* player_after(const BigInt& plies) {
  return plies % 2 == 0 ? "first" : "second";
}

Outcome outcome_after(const Line& line, const BigInt& plies) {
  return plies % 2 == 0 ? line.outcome : reversed(line.outcome);
}

LineRows tabulate(const Output& output, const Game& game, const Line& line,
                  std::string_view units, const std::function<bool(const Position&)>& shown) {
  LineRows table;
  std::deque<LineRow> tail;
  bool has_gap = false;
  const auto add = [&](LineRow row) {
    if (table.rows.size() < max_end_rows) return table.rows.push_back(std::move(row));
    tail.push_back(std::move(row));
    if (tail.size() <= max_end_rows) return;
    if (!std::exchange(has_gap, true)) table.rows.push_back(std::move(tail.front()));
    tail.pop_front();
  };
  std::vector<bool> opens_loop(line.play.moves.size());
  for (const Repeat& repeat : line.play.repeats) opens_loop[repeat.first] = true;
  std::map<std::size_t, BigInt> counts_before;  // each loop, by its first move
  table.end = walk(
      game, line.start, line.play,
      [&](std::size_t index, const Moment& moment) {
        if (opens_loop[index]) counts_before[index] = table.count;
        if (index == line.cycle_first) {
          table.cycle_number = table.count + 1;
          table.cycle_start = moment.position;
        }
        if (!shown || shown(moment.position)) add({++table.count, moment, line.play.moves[index]});
      },
      [&](const Repeat& repeat, const BigInt& /*first*/, const Moment& moment) {
        const BigInt& before = counts_before.at(repeat.first);
        add({table.count + 1, moment, 0,
             fmt::format("{} {} to {} are played {} more time{}", units, BigInt(before + 1).str(),
                         table.count.str(), repeat.times, repeat.times == 1 ? "" : "s")});
        table.count += (table.count - before) * repeat.times;
      });
  if (has_gap) {
    LineRow& gap = table.rows.back();
    gap.remark = fmt::format("{} {} to {} are left out{}", units, gap.number.str(),
                             BigInt(tail.front().number - 1).str(), output.for_all_of_a_list);
  }
  table.rows.insert(table.rows.end(), tail.begin(), tail.end());
  return table;
}

}  // namespace vecgame
