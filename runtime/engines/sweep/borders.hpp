// The bits that lie outside the interiors. They are few, so they are found one at a time, straight
// from the definition of a plan, and kept for good.
#pragma once

#include <cstdint>

#include "runtime/engines/sweep/border_line.hpp"
#include "runtime/engines/sweep/circuit.hpp"
#include "runtime/engines/sweep/rows.hpp"

namespace vecgame {

class Borders {
 public:
  explicit Borders(const Circuit& circuit);

  // How many lines a circuit's borders would have.
  static std::uint64_t count_lines(const Circuit& circuit);

  // Computes the sheet's border bits of one level, and writes them into its row if it has one.
  void extend(std::size_t sheet, std::int64_t level, Rows& rows);

  BorderLines& lines() { return lines_; }

  // Any bit that has been computed, unless it is in a row that has been dropped.
  bool bit(std::size_t sheet, Point point, const Rows& rows) const;

 private:
  bool evaluate(const Sheet& sheet, const Point& point, const Rows& rows) const;

  const Circuit& circuit_;
  BorderLines lines_;
};

}  // namespace vecgame
