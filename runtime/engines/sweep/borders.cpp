#include "runtime/engines/sweep/borders.hpp"

#include <algorithm>
#include <cassert>
#include <limits>

namespace vecgame {

Borders::Borders(const Circuit& circuit) : circuit_(circuit) {
  for (const Sheet& sheet : circuit.sheets) {
    std::vector<BorderLine>& lines = lines_.emplace_back();
    if (!sheet.is_used) continue;
    const auto add_line = [&](const Point& start, std::size_t axis) {
      lines.push_back({start, axis, circuit.level(sheet, start)});
    };
    if (sheet.axes.size() < 2) {
      add_line(sheet.low, sheet.axes.empty() ? 0 : sheet.axes[0]);
      continue;
    }
    const std::size_t a = sheet.axes[0];
    const std::size_t b = sheet.axes[1];
    Point start = sheet.low;
    for (; start[a] < sheet.margin[0]; ++start[a]) add_line(start, b);
    for (; start[b] < sheet.margin[1]; ++start[b]) add_line(start, a);
  }
}

std::uint64_t Borders::count_lines(const Circuit& circuit) {
  std::uint64_t count = 0;
  for (const Sheet& sheet : circuit.sheets) {
    if (!sheet.is_used) continue;
    count += sheet.axes.size() < 2 ? 1
                                   : sheet.margin[0] - sheet.low[sheet.axes[0]] + sheet.margin[1] -
                                         sheet.low[sheet.axes[1]];
  }
  return count;
}

void Borders::extend(std::size_t number, std::int64_t level, Rows& rows) {
  const Sheet& sheet = circuit_.sheets[number];
  for (BorderLine& line : lines_[number]) {
    if (line.next_level != level) continue;
    const bool value = evaluate(sheet, line.next, rows);
    if (sheet.interior == Interior::rows)
      rows.set_bit(number, level, line.next[sheet.axes[1]], value);
    line.append(value ? 1 : 0, 1, sheet.axes.empty() ? 0 : circuit_.weights[line.axis]);
  }
}

bool Borders::evaluate(const Sheet& sheet, const Point& point, const Rows& rows) const {
  return plan_bit(sheet.is_won, sheet.steps, point, [&](std::size_t target, const Point& next) {
    return circuit_.sheets[target].contains(next) && bit(target, next, rows);
  });
}

bool Borders::bit(std::size_t number, Point point, const Rows& rows) const {
  while (true) {
    const Sheet& sheet = circuit_.sheets[number];
    if (sheet.is_full) return true;
    assert(sheet.is_used && sheet.contains(point));
    const std::vector<BorderLine>& lines = lines_[number];
    if (sheet.axes.size() < 2)
      return lines[0].bit(point[lines[0].axis] - sheet.low[lines[0].axis]) != 0;

    const std::int64_t a = point[sheet.axes[0]];
    const std::int64_t b = point[sheet.axes[1]];
    const std::int64_t least = sheet.low[sheet.axes[0]];
    const auto [a_margin, b_margin] = sheet.margin;
    if (a < a_margin) return lines[a - least].bit(b - least) != 0;
    if (b < b_margin) return lines[a_margin - least + b - least].bit(a - a_margin) != 0;
    if (sheet.terms.empty()) return sheet.interior == Interior::ones;
    if (sheet.interior == Interior::rows) return rows.bit(number, circuit_.level(sheet, point), b);

    const auto& [source, shift] = sheet.terms[0];
    std::int64_t times = 1;
    if (sheet.interior == Interior::conveyor) {
      times = std::numeric_limits<std::int64_t>::max();
      if (shift[0] < 0) times = (a - a_margin) / -shift[0] + 1;
      if (shift[1] < 0) times = std::min(times, (b - b_margin) / -shift[1] + 1);
    }
    number = source;
    point = circuit_.sheets[source].low;
    point[sheet.axes[0]] = a + times * shift[0];
    point[sheet.axes[1]] = b + times * shift[1];
  }
}

}  // namespace vecgame
