// Sets of points that repeat, in the words of a claim.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "runtime/proof/checker/periods/half_plane.hpp"

namespace vecgame {

using PointTest = std::function<bool(HeapPair)>;

// The names of the two heaps.
struct HeapNames {
  std::string x;
  std::string y;

  // The point's product with these factors, plus a constant. None of the three may be negative.
  std::string sum(HeapPair factors, std::int64_t constant = 0) const;
  // Such as "4*x >= 5*y + 8", with no subtraction, since that stops at 0.
  std::string comparison(HeapPair normal, const char* sign, std::int64_t bound) const;
};

// These join conditions, and leave out "true" and "false" where they can.
std::string all_of(const std::vector<std::string>& conditions);
std::string any_of(const std::vector<std::string>& conditions);

// The condition that `term` modulo the size of `members` is one of them.
std::string remainder_among(const std::string& term, const std::vector<bool>& members);

// A set of points that repeats along two vectors.
class Pattern {
 public:
  // `test` is asked about cross(one, other) points, which must be positive. Neither vector has a
  // negative entry.
  Pattern(HeapPair one, HeapPair other, const PointTest& test);

  std::int64_t width() const { return width_; }
  bool contains(HeapPair position) const;
  std::string text(const HeapNames& names) const;

  friend bool operator==(const Pattern&, const Pattern&) = default;

 private:
  bool repeats_along(HeapPair step) const;
  void fill(std::int64_t width, HeapPair rise, const PointTest& test);

  // The set repeats along (width, 0) and `rise`. The width is the least, and then so is rise.y.
  std::int64_t width_ = 1;
  HeapPair rise_;
  std::vector<std::vector<bool>> rows_;  // for each y below rise.y
};

}  // namespace vecgame
