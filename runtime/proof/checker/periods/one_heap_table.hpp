// The values of one heap, from heap 0 on. An outcome is 0 if lost, and 1 if won.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include <vecgame/period.hpp>

#include "runtime/base/budget.hpp"

namespace vecgame {

class OneHeapTable {
 public:
  using Value = std::uint32_t;

  // Every tuple must take something.
  OneHeapTable(const Game& game, PeriodMode mode, const Budget& budget);

  // Computes the heaps below `end`. Throws OutOfReach.
  void extend(std::uint64_t end);

  std::span<const Value> values() const { return values_; }

  // The longest move, or 1. A value depends only on this many before it.
  std::uint64_t window() const { return takes_.empty() ? 1 : takes_.back(); }

  // The values of one window.
  std::string spell(std::size_t first) const;

 private:
  void check_budget() const;
  void push_outcomes(std::size_t first);
  void pull_values(std::size_t first);

  std::vector<std::uint64_t> takes_;  // ascending
  PeriodMode mode_;
  Budget budget_;
  Reservation memory_;
  std::vector<Value> values_;
};

}  // namespace vecgame
