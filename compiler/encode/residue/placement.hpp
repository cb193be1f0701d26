// Codes for the places of a skeleton, and the answers that those codes need.
//
// A *step* is a difference of two remainders. The step of an arrow may lead from just one code to
// another, and the step of an answer from none. So a tuple that is played out of its place never
// lands on a code.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "compiler/encode/residue/skeleton.hpp"
#include "runtime/game/weights.hpp"

namespace vecgame::residue {

inline constexpr std::int64_t max_modulus = 1 << 22;

struct Placement {
  std::int64_t modulus = 0;
  // One for each place, the first 0, and then further dead codes. That of Over is dead too.
  std::vector<std::int64_t> codes;
  // Of the coordinates, with 1 for the second. If every arrow lowers the weighted sum, so does
  // every answer. Otherwise an answer takes back what a cheat from a dead code has added.
  Weights weights;

  Tuple tuple_of(const Arrow& arrow) const;
};

// How many pairs of codes each step leads between.
class StepCounts {
 public:
  explicit StepCounts(std::int64_t modulus) : counts_(modulus) {}

  // `step` is smaller in size than the modulus.
  std::size_t index(std::int64_t step) const { return step < 0 ? step + counts_.size() : step; }
  std::uint32_t operator[](std::int64_t step) const { return counts_[index(step)]; }

  const std::vector<std::int64_t>& codes() const { return codes_; }
  void push(std::int64_t code);
  void pop();

 private:
  std::vector<std::int64_t> codes_;
  std::vector<std::uint32_t> counts_;
};

struct Answers {
  std::vector<Tuple> tuples;
  std::size_t faults = 0;         // the arrows and the remainders for which the codes do not serve
  std::size_t rising_arrows = 0;  // that do not lower the weighted sum
};

Answers find_answers(const Skeleton& skeleton, const Placement& placement);

// Those for the remainders below `end` alone, where 0 and the dead codes are the only codes.
Answers find_low_answers(std::span<const std::int64_t> dead, std::int64_t end);

// A placement without faults, whose modulus is a power of two. It is the same in every run. Throws
// Error if none is found.
Placement place_codes(const Skeleton& skeleton);

}  // namespace vecgame::residue
