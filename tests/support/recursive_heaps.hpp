// Values of one or two heaps straight from the rules, to judge periods by.
#pragma once

#include <bit>
#include <cstdint>
#include <random>
#include <vector>

#include <vecgame/period.hpp>

#include "tests/support/naive.hpp"

namespace vecgame::testing {

// An outcome is 0 if lost, and 1 if won. With one heap, y is 0.
std::uint32_t value_by_rule(const Game& game, PeriodMode mode, std::int64_t x, std::int64_t y,
                            const auto& value_of_option) {
  std::uint64_t seen = 0;  // a bit for each value
  for (const Tuple& tuple : game.tuples()) {
    const std::int64_t next_y = tuple.size() > 1 ? y + tuple[1] : 0;
    if (x + tuple[0] >= 0 && next_y >= 0)
      seen |= std::uint64_t{1} << value_of_option(x + tuple[0], next_y);
  }
  if (mode == PeriodMode::values) return static_cast<std::uint32_t>(std::countr_one(seen));
  return seen % 2 == 1 || (seen == 0 && mode == PeriodMode::misere) ? 1 : 0;
}

class RecursiveHeaps {
 public:
  RecursiveHeaps(const Game& game, PeriodMode mode) : game_(game), mode_(mode) {}

  std::uint32_t value(std::int64_t x, std::int64_t y) {
    const auto row = static_cast<std::size_t>(x);
    const auto column = static_cast<std::size_t>(y);
    if (row >= known_.size()) known_.resize(row + 1);
    if (column >= known_[row].size()) known_[row].resize(column + 1, unknown);
    if (known_[row][column] == unknown) {
      const std::uint32_t found = value_by_rule(
          game_, mode_, x, y, [this](std::int64_t a, std::int64_t b) { return value(a, b); });
      known_[row][column] = found;
    }
    return known_[row][column];
  }

 private:
  static constexpr std::uint32_t unknown = 64;

  const Game& game_;
  PeriodMode mode_;
  std::vector<std::vector<std::uint32_t>> known_;
};

// Two to four moves that go down under some small weights. In a third of the games, the first move
// adds to one heap at least what it takes from the other.
inline Game random_two_heaps(std::mt19937& random) {
  const int kind = pick(random, 0, 5);
  const int weight_of_x = kind == 0 ? pick(random, 2, 5) : 1;
  const int weight_of_y = kind == 1 ? pick(random, 2, 5) : 1;
  const int most = kind <= 2 ? 3 : 0;
  std::vector<Tuple> tuples;
  for (const int count = pick(random, 2, 4); std::ssize(tuples) < count;) {
    const Tuple tuple{pick(random, -4, most), pick(random, -4, most)};
    if (kind < 2 && tuples.empty() && tuple[0] + tuple[1] < 0) continue;
    if (weight_of_x * tuple[0] + weight_of_y * tuple[1] < 0) tuples.push_back(tuple);
  }
  return {{"x", "y"}, tuples};
}

}  // namespace vecgame::testing
