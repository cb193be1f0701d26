// A plan, simplified for the sweep into a Boolean circuit.
//
// A sheet is a plane with at most two large counters, a and b. Near its borders some steps are
// illegal or change plane, and its bits are found one at a time. Past the margins all positions
// look alike, and the bits obey one formula: an AND or an OR of shifted sheets.
//
//    b |  |
//      |  |   interior
//      |  |____________
//      |_______________ a
#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <tuple>
#include <vector>

#include <vecgame/box.hpp>

#include "runtime/base/budget.hpp"
#include "runtime/engines/plan/plan.hpp"

namespace vecgame {

using Pair = std::array<std::int64_t, 2>;

// The bit of another sheet at (a, b) + shift.
struct SheetTerm {
  std::size_t sheet;
  Pair shift;

  // libc++ 16 has no <=> for arrays.
  friend std::strong_ordering operator<=>(const SheetTerm& one, const SheetTerm& other) {
    return std::tie(one.sheet, one.shift[0], one.shift[1]) <=>
           std::tie(other.sheet, other.shift[0], other.shift[1]);
  }
  friend bool operator==(const SheetTerm&, const SheetTerm&) = default;
};

enum class Interior {
  zeros,
  ones,
  copy,      // of its one term
  conveyor,  // a copy of itself, so each bit is one that entered at a border
  rows,      // computed from its terms, a row at a time
};

struct Sheet {
  bool is_won;
  bool is_start = false;  // it may hold positions of the box
  bool is_full = false;   // every bit is set
  bool is_used = false;   // a start depends on its bits
  Point low;              // the sheet holds the points from low to high
  Point high;
  std::int64_t offset;
  std::vector<std::size_t> axes;  // the large counters
  std::vector<Link> steps;

  // The rest is for sheets with two axes.
  Pair margin{};
  Interior interior = Interior::zeros;
  std::vector<SheetTerm> terms;
  std::int64_t depth = 1;  // how many levels of rows are still read

  bool contains(const Point& point) const {
    return low[0] <= point[0] && point[0] <= high[0] && low[1] <= point[1] && point[1] <= high[1] &&
           low[2] <= point[2] && point[2] <= high[2];
  }
};

// The level of a bit is its potential. Bits are computed by level, and within one by sheet.
struct Circuit {
  Point weights;
  std::vector<Sheet> sheets;

  std::int64_t level(const Sheet& sheet, const Point& point) const {
    return dot(weights, point) + sheet.offset;
  }

  // How many levels a term of the sheet looks back.
  std::int64_t drop(const Sheet& sheet, const SheetTerm& term) const;
};

// Null if a plane that matters has three large counters.
std::optional<Circuit> build_circuit(const Game& game, const Plan& plan, const Box& box,
                                     const Budget& budget);

// Finds the margins and the interior of each used sheet with two axes. Constants are folded, copies
// are read through, and equal formulas are merged, so that few sheets are left with rows. The terms
// of what remains name only sheets with rows, or conveyors.
void simplify_interiors(Circuit& circuit, const Budget& budget);

}  // namespace vecgame
