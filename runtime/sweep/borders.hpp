// The bits that lie outside the interiors. They are few, so they are found one at a time, straight
// from the definition of a plan, and kept for good.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "runtime/sweep/circuit.hpp"
#include "runtime/sweep/rows.hpp"

namespace vecgame {

class Borders {
 public:
  explicit Borders(const Circuit& circuit);

  // How many lines a circuit's borders would have.
  static std::uint64_t count_lines(const Circuit& circuit);

  // Computes the sheet's border bits of one level, and writes them into its row if it has one.
  void extend(std::size_t sheet, std::int64_t level, Rows& rows);

  // Any bit that has been computed, unless it is in a row that has been dropped.
  bool bit(std::size_t sheet, Point point, const Rows& rows) const;

 private:
  // The points of a sheet along one axis. A sheet with no axis has a line of one point.
  struct Line {
    Point next;
    std::size_t axis;
    std::int64_t next_level;
    std::vector<bool> bits;
  };

  bool evaluate(const Sheet& sheet, const Point& point, const Rows& rows) const;

  const Circuit& circuit_;
  // For each sheet: first the lines of small a, then those of small b.
  std::vector<std::vector<Line>> lines_;
};

}  // namespace vecgame
