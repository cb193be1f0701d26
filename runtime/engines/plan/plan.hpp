// A plan splits the positions that matter into planes, and says which moves lead between them.
//
// The counters are the coordinates that grow with the input. A *plane* is a set of positions that
// differ only in their counters, with a bit for each. In a won plane the bit says that the position
// is won, and in a lost plane that it is lost:
//   a won bit is set when some step leads to a set bit;
//   a lost bit is set when every legal step leads to a set bit.
// In misere play, a position with no move has its won bit set, and not its lost bit.
// The targets of won planes are lost planes, and the other way round. The potential falls along
// every step, so by induction a set bit is true, whatever the plan. A poor plan only sets fewer.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "runtime/game/moves.hpp"

namespace vecgame {

inline constexpr std::size_t max_counters = 3;

// A value for each counter of a plan; the unused ones are 0.
using Point = std::array<std::int64_t, max_counters>;

// A position in which a counter may be `large`: any value from the plan's threshold up.
using Cell = std::vector<std::int64_t>;
inline constexpr std::int64_t large = -1;

struct Step {
  Move move;
  std::vector<std::size_t> targets;  // disjoint planes
  bool is_covered = false;           // the move leads nowhere but to the targets
};

struct Plane {
  Cell cell;
  bool is_won;
  std::int64_t offset = 0;
  // In a lost plane, every move that is legal anywhere in it.
  std::vector<Step> steps;
};

// The potential of a position in a plane is weights . counters + offset. No step raises it, and a
// step that keeps it leads to an earlier plane.
struct Plan {
  std::vector<std::size_t> counters;  // coordinates, ascending from 0
  std::int64_t threshold = 1;
  bool misere = false;
  Point weights{};
  std::vector<Plane> planes;

  // The counters of a position, a cell or a tuple.
  Point project(const std::vector<std::int64_t>& values) const {
    Point point{};
    for (std::size_t i = 0; i < counters.size(); ++i) point[i] = values[counters[i]];
    return point;
  }

  Cell cell_of(Position position) const {
    for (const std::size_t counter : counters) {
      if (position[counter] >= threshold) position[counter] = large;
    }
    return position;
  }
};

inline std::int64_t dot(const Point& left, const Point& right) {
  return left[0] * right[0] + left[1] * right[1] + left[2] * right[2];
}

inline Point plus(const Point& left, const Point& right) {
  return {left[0] + right[0], left[1] + right[1], left[2] + right[2]};
}

// A step, as a change of the counters.
struct Link {
  Point change;
  std::vector<std::size_t> targets;
};

// The bit of a plane at a point, by the definition above. is_set(target, point) gives earlier bits,
// and is false outside the target.
bool plan_bit(bool is_won, const std::vector<Link>& links, const Point& point, const auto& is_set) {
  for (const Link& link : links) {
    const Point next = plus(point, link.change);
    if ((next[0] | next[1] | next[2]) < 0) continue;
    bool leads_to_set = false;
    for (const std::size_t target : link.targets)
      leads_to_set = leads_to_set || is_set(target, next);
    if (leads_to_set == is_won) return is_won;
  }
  return !is_won;
}

}  // namespace vecgame
