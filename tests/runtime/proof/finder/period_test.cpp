#include <algorithm>

#include <vecgame/period.hpp>
#include <vecgame/solve.hpp>

#include "runtime/proof/finder/period_finder.hpp"
#include "runtime/solve/solve.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/naive.hpp"
#include "tests/support/recursive_heaps.hpp"

using namespace vecgame;
using namespace vecgame::testing;

namespace {

// The values of a run, one by one, must be those that are read and counted all at once.
void require_run(const ProvedPeriod& proved, Position position, std::size_t axis,
                 std::size_t length) {
  std::vector<std::uint32_t> read(length);
  proved.read_run(position, axis, read);
  std::vector<std::uint64_t> counted;
  proved.count_run(position, axis, length, counted, Budget());
  std::vector<std::uint32_t> values;
  std::vector<std::uint64_t> counts;
  for (; values.size() < length; ++position[axis]) {
    values.push_back(proved.value(position));
    counts.resize(std::max<std::size_t>(counts.size(), values.back() + 1));
    ++counts[values.back()];
  }
  REQUIRE(read == values);
  REQUIRE(counted == counts);
}

}  // namespace

TEST_CASE("a proved period of two heaps holds on a table twice as deep") {
  const PeriodMode mode = GENERATE(PeriodMode::normal, PeriodMode::misere, PeriodMode::values);
  std::mt19937 random(static_cast<unsigned>(mode));
  int with_inner_rays = 0;
  int with_transfers = 0;
  for (int round = 0; round < 60; ++round) {
    const Game game = random_two_heaps(random);
    INFO(write_game(game));
    const auto proved = prove_period(game, mode, Budget(), 20'000).table;
    if (!proved) continue;
    const HeapPair weights = proved->certificate().weights;
    const std::int64_t levels = 2 * proved->levels() + 20;
    RecursiveHeaps naive(game, mode);
    for (Position position{0, 0}; position[0] * weights.x < levels; ++position[0]) {
      for (position[1] = 0; dot(weights, {position[0], position[1]}) < levels; ++position[1]) {
        if (proved->value(position) != naive.value(position[0], position[1]))
          FAIL(position[0] << ", " << position[1]);
      }
    }
    require_run(*proved, {pick(random, 0, 300), 0}, 1, 700);
    require_run(*proved, {0, pick(random, 0, 300)}, 0, 700);
    with_inner_rays += proved->certificate().rays.size() > 2 ? 1 : 0;
    with_transfers += weights != HeapPair{1, 1} ? 1 : 0;
  }
  CHECK(with_inner_rays >= 15);
  CHECK(with_transfers >= 8);
}

TEST_CASE("near 10^18, each value of two heaps follows from those of its options") {
  const PeriodMode mode = GENERATE(PeriodMode::normal, PeriodMode::misere, PeriodMode::values);
  std::mt19937 random(10 + static_cast<unsigned>(mode));
  int examined = 0;
  for (int round = 0; round < 40; ++round) {
    const Game game = random_two_heaps(random);
    INFO(write_game(game));
    const auto proved = prove_period(game, mode, Budget(), 1'000'000).table;
    if (!proved) continue;
    for (const HeapPair ray : proved->certificate().rays) {
      const HeapPair far = (max_entry - 1000) / std::max(ray.x, ray.y) * ray;
      for (int sample = 0; sample < 30; ++sample, ++examined) {
        const HeapPair at = far + HeapPair{pick(random, 0, 60), pick(random, 0, 60)};
        const auto proved_value = [&](std::int64_t x, std::int64_t y) {
          return proved->value(Position{x, y});
        };
        REQUIRE(proved_value(at.x, at.y) == value_by_rule(game, mode, at.x, at.y, proved_value));
      }
      require_run(*proved, {std::max<std::int64_t>(0, far.x - 100), far.y}, 0, 200);
    }
  }
  CHECK(examined > 2000);
}

TEST_CASE("the period and preperiod of one heap are the least that a naive table shows") {
  const PeriodMode mode = GENERATE(PeriodMode::normal, PeriodMode::misere, PeriodMode::values);
  std::mt19937 random(20 + static_cast<unsigned>(mode));
  for (int round = 0; round < 80; ++round) {
    std::vector<Tuple> tuples(static_cast<std::size_t>(pick(random, 1, round < 70 ? 4 : 25)));
    for (Tuple& tuple : tuples) tuple = {-pick(random, 1, 24)};
    const Game game({"heap"}, tuples);
    INFO(write_game(game));
    const auto proved = prove_period(game, mode, Budget()).table;
    REQUIRE(proved);
    RecursiveHeaps naive(game, mode);
    std::vector<std::uint32_t> values(2 * proved->levels() + 100);
    for (std::int64_t heap = 0; heap < std::ssize(values); ++heap)
      values[heap] = naive.value(heap, 0);
    std::vector<std::uint32_t> read(values.size());
    proved->read_run(Position{0}, 0, read);
    REQUIRE(read == values);

    const auto repeats = [&](std::int64_t start, std::int64_t period) {
      return std::equal(values.begin() + start + period, values.end(), values.begin() + start);
    };
    std::int64_t period = 1;
    while (!repeats(proved->levels(), period)) ++period;
    std::int64_t start = 0;
    while (!repeats(start, period)) ++start;
    REQUIRE(proved->certificate().period == period);
    REQUIRE(proved->certificate().preperiod == start);
    require_run(*proved, {pick(random, 0, 50)}, 0, 500);
  }
}

TEST_CASE("the proof engine answers from a period as the search does") {
  std::mt19937 random(30);
  for (int round = 0; round < 20; ++round) {
    const Game game = random_two_heaps(random);
    INFO(write_game(game));
    const bool misere = round % 2 == 1;
    if (!prove_period(game, misere ? PeriodMode::misere : PeriodMode::normal, Budget(), 100'000)
             .period)
      continue;
    const std::vector<Range> box{{70, 75}, {0, 120}};
    REQUIRE(solve(game, box, {.engine = Engine::proof, .misere = misere}).outcomes ==
            solve(game, box, {.engine = Engine::search, .misere = misere}).outcomes);
  }
}

TEST_CASE("the proof engine gives a sink that only counts the totals of 0..10^18") {
  // The losses are the multiples of 3.
  const Game game({"heap"}, {{-1}, {-2}});
  const Totals totals = solve({game, Box(game, Range{0, max_entry}), Budget(), Engine::proof}, {});
  CHECK(totals.losses() == max_entry / 3 + 1);
  CHECK(totals.wins() == max_entry - max_entry / 3);
}

TEST_CASE("the installed period() answers, and check() accepts its certificate") {
  const Period one = period(Game({"heap"}, {{-1}, {-4}, {-10}}), {.mode = PeriodMode::values});
  CHECK(one.period == 11);  // OEIS A389689 and A389690
  CHECK(one.preperiod == 16);
  CHECK(check(one.certificate).verdict == Proof::Verdict::proved);

  const Game king({"x", "y"}, {{-1, 0}, {0, -1}, {-1, -1}});
  const Period two = period(king);
  CHECK(two.rays == std::vector<Tuple>{{2, 0}, {0, 2}});
  CHECK(check(two.certificate).verdict == Proof::Verdict::proved);

  const Period stopped = period(king, {.limits = {.max_positions = 10}});
  CHECK(stopped.verdict == Proof::Verdict::undecided);
  CHECK(stopped.certificate.empty());
  CHECK(contains(period(Game({"x", "y"}, {{1, -1}, {-1, 1}})).reason, "no positive weights"));
  CHECK_THROWS_AS(period(Game({"x", "y", "z"}, {{-1, 0, 0}})), Error);
}
