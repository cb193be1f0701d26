// The values of two heaps, level by level from 0. An outcome is 0 if lost, and 1 if won.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include <vecgame/period.hpp>

#include "runtime/base/budget.hpp"
#include "runtime/proof/checker/periods/half_plane.hpp"

namespace vecgame {

// The level of a position q is weights . q. The positions of one level depend only on lower levels,
// and form a row from the x axis to the y axis, in which a move is a shifted read of another row.
class TwoHeapTable {
 public:
  using Value = std::uint8_t;

  // The weights must be positive and coprime, and make every tuple go down. They, the entries and
  // the levels must be within max_extent.
  TwoHeapTable(const Game& game, PeriodMode mode, HeapPair weights, const Budget& budget);

  // Computes the levels below `end`. Throws OutOfReach, also at a nim-value of 255.
  void extend(std::int64_t end);

  std::int64_t levels() const { return std::ssize(rows_); }
  std::uint64_t size() const { return size_; }
  // At least the size() that extend(end) would leave.
  std::uint64_t size_below(std::int64_t end) const;

  HeapPair weights() const { return weights_; }
  std::int64_t level_of(HeapPair point) const { return dot(weights_, point); }
  const std::vector<HeapPair>& moves() const { return moves_; }
  // The most levels that a move goes down. At least 1.
  std::int64_t longest_move() const;

  // The place of a position in its row, and back.
  std::int64_t place_of(HeapPair position) const { return position.y / weights_.x; }
  HeapPair position_at(std::int64_t level, std::int64_t place) const;
  std::int64_t width(std::int64_t level) const;

  std::span<const Value> row(std::int64_t level) const {
    return rows_[static_cast<std::size_t>(level)];
  }
  Value at(HeapPair position) const {
    return row(level_of(position))[static_cast<std::size_t>(place_of(position))];
  }

  // The positions q of a level for which q + step is a position, and the values there.
  struct Shifted {
    std::size_t first = 0;  // the place of the first such q
    std::span<const Value> values;
  };
  Shifted shifted(std::int64_t level, HeapPair step) const;

  std::string spell(std::int64_t level) const;

 private:
  std::vector<Value> compute_row(std::int64_t level) const;

  std::vector<HeapPair> moves_;
  PeriodMode mode_;
  HeapPair weights_;
  std::int64_t inverse_ = 0;  // of weights.y, modulo weights.x
  Budget budget_;
  Reservation memory_;
  std::vector<std::vector<Value>> rows_;
  std::uint64_t size_ = 0;
};

}  // namespace vecgame
