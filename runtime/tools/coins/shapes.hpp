// The moves from one coin, described without listing them.
#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include <vecgame/coins.hpp>

namespace vecgame::coins {

// One coin and 0, or two coins that turn together.
using Group = std::array<int, 2>;

inline int size_of(const Group& group) {
  return group[1] == 0 ? 1 : 2;
}

// The moves that turn `forced` and any of the `optional` groups, if the count of coins is allowed.
struct Shape {
  Group forced;
  std::vector<Group> optional;
};

inline bool has_progressions(const Clause& clause) {
  return clause.spacing == Spacing::consecutive || clause.spacing == Spacing::equal;
}

inline int leftmost_coin(const Clause& clause, int coin) {
  return std::max(1, coin - clause.span + 1);
}

// For a clause without progressions, calls visit(shape) while that returns true.
void for_each_shape(const Clause& clause, int coin, const auto& visit) {
  const int least = leftmost_coin(clause, coin);
  if (clause.turns_first && least > 1) return;
  if (clause.spacing != Spacing::symmetric) {
    Shape shape{{coin, clause.turns_first && coin > 1 ? 1 : 0}};
    for (int other = least + shape.forced[1]; other < coin; ++other)
      shape.optional.push_back({other, 0});
    visit(shape);
    return;
  }
  for (int left = clause.turns_first ? 1 : coin; left >= least; --left) {
    Shape shape{{coin, left < coin ? left : 0}};
    for (int low = left + 1, high = coin - 1; low <= high; ++low, --high)
      shape.optional.push_back({high, low < high ? low : 0});
    if (!visit(shape)) return;
  }
}

// For a clause with progressions, calls visit(step, count, XOR of the other coins' values) for each
// move, while that returns true. values[0] is unused. Returns the work done.
std::uint64_t for_each_progression(const Clause& clause, int coin, const std::vector<Value>& values,
                                   const auto& visit) {
  const int least = leftmost_coin(clause, coin);
  const std::int64_t most = clause.most_coins();
  std::uint64_t work = 0;
  for (int step = 1; step == 1 || (clause.spacing == Spacing::equal && coin - step >= least);
       ++step) {
    Value others = 0;
    for (int left = coin, count = 1; left >= least && count <= most;
         left -= step, ++count, ++work) {
      if (left < coin) others ^= values[left];
      const bool is_move = clause.allows_count(count) && (count > 1 || step == 1) &&
                           (!clause.turns_first || left == 1);
      if (is_move && !visit(step, count, others)) return work;
    }
  }
  return work;
}

}  // namespace vecgame::coins
