// The nim-values of a box, by whichever engine applies and pays.
#pragma once

#include <cstdint>
#include <span>

#include "runtime/solve/question.hpp"
#include "runtime/engines/search/value_search.hpp"

namespace vecgame {

// Takes the values in the order of the box. It may throw OutOfReach, which ends the work.
class ValueSink {
 public:
  virtual ~ValueSink() = default;

  // Returns whether to go on.
  virtual bool take(std::span<const NimValue> values) = 0;

  // A sink that only counts may be told instead how many more positions have each value, from 0.
  virtual bool only_counts() const { return false; }
  virtual void take_counts(std::span<const std::uint64_t> /*counts*/) {}
};

// If the values end early, and not because the sink said so, the course has an obstacle. No value
// exceeds the number of tuples. Throws Error if play can go on for ever.
Course find_values(const Question& question, ValueSink& sink);

}  // namespace vecgame
