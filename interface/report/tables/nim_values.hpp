// Nim-values, written as they arrive, and their periods.
#pragma once

#include <cstdint>

#include <vecgame/period.hpp>

#include "interface/report/output/closing.hpp"
#include "interface/report/output/spool.hpp"
#include "interface/report/output/starts.hpp"

namespace vecgame {

// Inputs get rows of values, each led by its first input. Other positions get a line each.
class ValueReport {
 public:
  // Throws Error if there are too many positions to print each.
  ValueReport(const Output& output, const Starts& starts);

  bool take(std::span<const NimValue> values);

  // Marks the positions that never arrived as undecided, or the first of them if they are many.
  void finish(Closing& closing);

 private:
  void start_value();

  const Output& output_;
  const Starts& starts_;
  Spool spool_;
  std::uint64_t taken_ = 0;
};

// Those of one heap. Neither is given unless both are proved.
void add_periods(Closing& closing, const Period& values, const Period& outcomes);

}  // namespace vecgame
