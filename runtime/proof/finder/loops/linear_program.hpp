#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <vector>

#include "runtime/base/big_int.hpp"
#include "runtime/base/budget.hpp"

namespace vecgame::loops {

// A factor for each variable that has one.
using LinearSum = std::map<std::size_t, BigInt>;

// Finds fractions of at least 0, with the least sum, that meet some inequalities. It is exact,
// since a potential that must not rise has no room for rounding.
class LinearProgram {
 public:
  LinearProgram(std::size_t variables, const Budget& budget);

  // Requires sum <= bound from now on.
  void require(LinearSum sum, BigInt bound);

  // Returns whether it has found a solution, going on from the last one. It gives up after about
  // half a second of work in all. Throws OutOfReach.
  bool solve();

  const BigInt& numerator(std::size_t variable) const { return point_[variable + 1]; }
  const BigInt& denominator() const { return point_.back(); }

 private:
  // The sum of the variables, then each variable, and then a denominator, which is 0 for a
  // direction.
  using Vector = std::vector<BigInt>;

  struct Inequality {
    LinearSum sum;
    BigInt bound;

    BigInt excess(const Vector& vector) const;
  };

  bool cut_by(const Inequality& inequality);
  void count_entries(std::size_t count);

  const Budget& budget_;
  Reservation memory_;
  std::vector<Inequality> inequalities_;
  std::uint64_t entries_ = 0;  // that have been worked on
  Vector point_;
  std::vector<Vector> edges_;
};

}  // namespace vecgame::loops
