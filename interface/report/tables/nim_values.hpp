// Nim-values, written as they arrive, and their periods.
#pragma once

#include <cstdint>

#include <vecgame/period.hpp>

#include "interface/report/output/closing.hpp"
#include "interface/report/output/spool.hpp"
#include "interface/report/output/starts.hpp"

namespace vecgame {

// Inputs get rows of values, each led by its first input. Where two coordinates vary, the values
// make a grid. Other positions get a line each.
class ValueReport {
 public:
  // Throws Error if there are too many positions to print each.
  ValueReport(const Output& output, const Game& game, const Starts& starts);

  bool take(std::span<const NimValue> values);

  // Marks the positions that never arrived as undecided, or the first of them if they are many.
  void finish(Closing& closing);

 private:
  void start_value();
  void add(std::string_view value);
  void open_grid();

  const Output& output_;
  const Starts& starts_;
  Spool spool_;
  std::uint64_t taken_ = 0;

  std::vector<Range> sides_;  // of a grid: its rows and then its columns
  std::string corner_;
  // The first values wait, so that the columns can be as wide as they need. They widen if a later
  // one needs more.
  std::vector<NimValue> waiting_;
  std::size_t width_ = 0;  // 0 until the grid is opened
};

// Those of one heap. Neither is given unless both are proved.
void add_periods(Closing& closing, const Period& values, const Period& outcomes);

}  // namespace vecgame
