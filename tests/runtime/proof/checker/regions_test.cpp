#include "runtime/proof/checker/periods/regions.hpp"

#include <algorithm>

#include "tests/support/catch.hpp"
#include "tests/support/naive.hpp"

using namespace vecgame;
using namespace vecgame::testing;

namespace {

// Rays in order, and borders that fit no game in particular.
PeriodCertificate random_fan(std::mt19937& random) {
  PeriodCertificate fan{.game = {{"x", "y"}, {{-1, 0}}}, .weights = {1, 1}};
  fan.rays = {{pick(random, 1, 6), 0}};
  for (int tries = pick(random, 0, 4); tries > 0; --tries) {
    const HeapPair ray{pick(random, 1, 6), pick(random, 1, 6)};
    if (cross(fan.rays.back(), ray) > 0) fan.rays.push_back(ray);
  }
  fan.rays.push_back({0, pick(random, 1, 6)});
  while (fan.borders.size() + 1 < fan.rays.size())
    fan.borders.push_back({pick(random, -20, 20), pick(random, -20, 20)});
  fan.borders.front().low = pick(random, 0, 9);
  fan.borders.back().high = -pick(random, 0, 9);
  return fan;
}

// Whether some region holds the position, and the induction has a case for it in each that does.
bool has_induction_step(const std::vector<HeapPair>& rays, const std::vector<Polygon>& regions,
                        const std::vector<HeapPair>& moves, HeapPair position) {
  const auto is_in_core = [&](std::size_t i) {
    const HeapPair before = position - rays[i];
    return contains(regions[i], position) && before.is_position() &&
           std::ranges::all_of(moves, [&](HeapPair move) {
             return !(position + move).is_position() ||
                    ((before + move).is_position() && contains(regions[i], position + move));
           });
  };
  bool is_covered = false;
  for (std::size_t i = 0; i < rays.size(); ++i) {
    if (!contains(regions[i], position)) continue;
    is_covered = is_in_core(i);
    for (std::size_t j = 0; j < rays.size() && !is_covered; ++j) {
      is_covered = is_in_core(j) && contains(regions[i], position - rays[j]) &&
                   contains(regions[j], position - rays[i]);
    }
    if (!is_covered) return false;
  }
  return is_covered;
}

}  // namespace

TEST_CASE("from the least level at which regions show no gap, each position has its step") {
  std::mt19937 random(1);
  const Budget budget;
  int examined = 0;
  for (int round = 0; round < 600; ++round) {
    const PeriodCertificate fan = random_fan(random);
    const std::vector<HeapPair> moves{{-pick(random, 1, 2), -pick(random, 0, 2)},
                                      {pick(random, -1, 1), -2}};
    constexpr std::int64_t highest = 80;
    if (find_gap(fan, moves, highest, budget)) continue;
    std::int64_t least = 0;
    while (find_gap(fan, moves, least, budget)) ++least;
    std::vector<Polygon> regions(fan.rays.size());
    for (std::size_t i = 0; i < regions.size(); ++i) regions[i] = region_of(fan, i);
    for (std::int64_t level = least; level < least + 3; ++level) {
      for (std::int64_t y = 0; y <= level; ++y) {
        if (!has_induction_step(fan.rays, regions, moves, {level - y, y}))
          FAIL(write_certificate(fan) << level - y << ", " << y);
      }
    }
    ++examined;
  }
  CHECK(examined >= 100);
}
