// The nim-values that one progression leads to, for each line of positions along its step.
//
// From q, it leads where it did from q + step, and also to q + first. If it is bounded, it no
// longer leads to the position after its last term. So each line keeps one set, and updates it.
#pragma once

#include <cstdint>
#include <vector>

#include "runtime/engines/heaps/layout.hpp"

namespace vecgame {

// Values are stored plus one, as in NumberRows, and 0 is no value.
class ValueSet {
 public:
  // Values can only be erased from a set that `counts` them. Returns the bytes that it has added.
  std::size_t insert(std::uint32_t value, bool counts);
  void erase(std::uint32_t value);
  void clear();

  // Every smaller value is in the set.
  std::uint32_t least_missing() const { return least_missing_; }
  std::uint64_t word(std::size_t index) const { return index < bits_.size() ? bits_[index] : 0; }

 private:
  std::vector<std::uint64_t> bits_;
  std::vector<std::uint32_t> counts_;
  std::uint32_t least_missing_ = 1;
};

// The least value from `value` on that is in none of the sets.
std::uint32_t least_in_none(const std::vector<const ValueSet*>& sets, std::uint32_t value);

class ValueLines {
 public:
  // Throws OutOfReach, as advance() may.
  ValueLines(const Layout& layout, const LaneProgression& progression, const Budget& budget);

  // What three steps lead to from a position: 0 if they are illegal.
  struct Reads {
    std::uint32_t by_step;
    std::uint32_t by_first;
    std::uint32_t past_last;
  };

  const LaneProgression& progression() const { return progression_; }
  void begin_level(std::int64_t level);
  // Moves the line through this lane on to it. Each line must be gone through in order.
  const ValueSet& advance(std::int64_t lane, Reads reads);

 private:
  LaneProgression progression_;
  std::int64_t lanes_;
  std::int64_t lines_per_level_;
  std::int64_t first_line_ = 0;  // of this level
  std::int64_t rotation_ = 0;    // from a lane to its line
  std::uint64_t bytes_;
  Reservation memory_;
  std::vector<ValueSet> lines_;
};

}  // namespace vecgame
