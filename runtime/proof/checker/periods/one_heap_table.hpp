// The values of one heap, from heap 0 on. An outcome is 0 if lost, and 1 if won.
#pragma once

#include <cstdint>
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

  std::uint64_t size() const { return size_; }
  Value operator[](std::uint64_t heap) const {
    const std::uint64_t bit = heap * width_;
    return static_cast<Value>(words_[static_cast<std::size_t>(bit / 64)] >> bit % 64) & mask_;
  }

  // The longest move, or 1. A value depends only on this many before it.
  std::uint64_t window() const { return takes_.empty() ? 1 : takes_.back(); }

  // The values of one window.
  std::string spell(std::uint64_t first) const;

 private:
  // The heap's value must be 0, or this one.
  void set(std::uint64_t heap, Value value) {
    const std::uint64_t bit = heap * width_;
    words_[static_cast<std::size_t>(bit / 64)] |= std::uint64_t{value} << bit % 64;
  }
  void check_budget() const;
  void push_outcomes(std::uint64_t first);
  void pull_values(std::uint64_t first);

  std::vector<std::uint64_t> takes_;  // ascending
  PeriodMode mode_;
  Budget budget_;
  Reservation memory_;
  // The bits of a value: a power of two, so that none straddles two words.
  std::uint64_t width_;
  Value mask_;
  std::uint64_t size_ = 0;
  std::vector<std::uint64_t> words_;
};

}  // namespace vecgame
