#include "runtime/game/weights.hpp"

#include <algorithm>
#include <numeric>
#include <random>

#include <fmt/ranges.h>
#include <vecgame/box.hpp>

#include "tests/support/catch.hpp"

using namespace vecgame;

namespace {

bool all_fall(const std::vector<Tuple>& vectors, const Weights& weights) {
  return std::ranges::all_of(vectors, [&](const Tuple& vector) {
    return std::inner_product(vector.begin(), vector.end(), weights.begin(), std::int64_t{0}) < 0;
  });
}

std::int64_t weight_sum(const Weights& weights) {
  return std::reduce(weights.begin(), weights.end());
}

}  // namespace

TEST_CASE("weights have the least sum that brute force finds") {
  std::mt19937 random(7);
  int with_weights = 0;
  for (std::size_t round = 0; round < 400; ++round) {
    const std::size_t dimension = 1 + round % 4;
    std::vector vectors(1 + random() % 4, Tuple(dimension));
    for (Tuple& vector : vectors) {
      for (std::int64_t& entry : vector) entry = static_cast<std::int64_t>(random() % 12) - 6;
    }
    INFO(fmt::format("{}", vectors));
    const std::optional<Weights> found = find_weights(dimension, vectors, Budget());
    if (found) {
      ++with_weights;
      REQUIRE(std::ranges::min(*found) >= 1);
      REQUIRE(all_fall(vectors, *found));
    }
    const std::int64_t side = std::array{3, 50, 14, 7}[dimension - 1];
    const std::vector<Weights> all = Box(std::vector(dimension, Range{1, side})).all();
    REQUIRE(std::ranges::none_of(all, [&](const Weights& weights) {
      return all_fall(vectors, weights) && (!found || weight_sum(weights) < weight_sum(*found));
    }));
  }
  CHECK(with_weights > 150);
}

TEST_CASE("weights may be large, lie in a thin cone, or be many") {
  const Budget budget;
  CHECK(find_weights(2, {{-1, 101}, {0, -1}}, budget) == Weights{102, 1});
  CHECK(find_weights(2, {{4000, -1}, {-1, 0}}, budget) == Weights{1, 4001});
  CHECK(find_weights(2, {{-1000, 999}, {1001, -1001}}, budget) == Weights{1000, 1001});
  CHECK(find_weights(2, {{-max_entry, 0}, {20, -1}}, budget) == Weights{1, 21});
  CHECK(find_weights(3, {}, budget) == Weights{1, 1, 1});
  CHECK_FALSE(find_weights(2, {{-max_entry, max_entry}, {max_entry, -max_entry}}, budget));

  // A token moves down a row of heaps, so each heap must weigh more than the one before.
  constexpr std::size_t heaps = 30;
  std::vector moves(heaps, Tuple(heaps));
  for (std::size_t i = 0; i < heaps; ++i) {
    moves[i][i] = -1;
    if (i > 0) moves[i][i - 1] = 1;
  }
  const Weights weights = find_weights(heaps, moves, budget).value();
  CHECK(all_fall(moves, weights));
  CHECK(weights.back() < 2 * std::ssize(moves));
}
