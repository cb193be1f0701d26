#include "runtime/engines/sweep/sweep.hpp"

#include <algorithm>

#include <hwy/targets.h>
#include <vecgame/solve.hpp>

#include "runtime/engines/plan/planner.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/naive.hpp"
#include "tests/support/programs.hpp"
#include "tests/support/random_program.hpp"

using namespace vecgame;
using namespace vecgame::testing;

namespace {

// Two heaps, and every move lowers 2a + 3b, so that play ends and the interior is not trivial.
Game random_two_heap_game(std::mt19937& random) {
  std::vector<Tuple> tuples{{-pick(random, 2, 3), 1}};
  for (const std::size_t count = pick(random, 3, 5); tuples.size() < count;) {
    const Tuple tuple{pick(random, -4, 2), pick(random, -4, 2)};
    if (2 * tuple[0] + 3 * tuple[1] < 0) tuples.push_back(tuple);
  }
  return {{"a", "b"}, tuples};
}

// Whether (a, b) is won, at [a][b], for 2a + 3b up to the level.
std::vector<std::vector<char>> tabulate(const Game& game, int level) {
  std::vector wins(level / 2 + 1, std::vector<char>(level / 3 + 1));
  for (int sum = 0; sum <= level; ++sum) {
    for (int b = sum % 2; 3 * b <= sum; b += 2) {
      const int a = (sum - 3 * b) / 2;
      for (const Tuple& tuple : game.tuples()) {
        const auto next_a = a + tuple[0];
        const auto next_b = b + tuple[1];
        if (next_a >= 0 && next_b >= 0 && wins[next_a][next_b] == 0) wins[a][b] = 1;
      }
    }
  }
  return wins;
}

// Counts the decided letters, after checking that they agree.
std::size_t agreements(const std::string& found, const std::string& expected) {
  REQUIRE(found.size() == expected.size());
  std::size_t count = 0;
  for (std::size_t i = 0; i < found.size(); ++i) {
    if (found[i] == '?' || expected[i] == '?') continue;
    if (found[i] != expected[i])
      FAIL("at index " << i << ": " << found[i] << " for " << expected[i]);
    ++count;
  }
  return count;
}

std::string all_outcomes(Sweep& sweep, const Box& box) {
  std::string letters;
  while (letters.size() < box.size()) {
    const std::string run = sweep.solve(box.at(letters.size()), box.size() - letters.size());
    letters += run.empty() ? "?" : run;
  }
  return letters;
}

// The installed functions would sweep these games as heaps, without a plan.
std::string by_plan(const Game& game, const Box& box) {
  const MoveIndex index(game);
  const Budget budget;
  const Plan plan = Planner(index, box.ranges(), budget).next().value();
  Sweep sweep(plan, build_circuit(game, plan, box, budget).value(), box, budget, 1);
  std::string letters;
  while (letters.size() < box.size()) {
    const Position position = box.at(letters.size());
    const std::string run = sweep.solve(position, box.run_from(position));
    letters += run.empty() ? "?" : run;
  }
  return letters;
}

}  // namespace

TEST_CASE("both engines agree with the naive solver, whatever the order of the rows") {
  std::mt19937 random(2);
  std::size_t swept = 0;
  for (int round = 0; round < 120; ++round) {
    const Game game = random_game(random);
    std::vector<Tuple> rows = game.tuples();
    std::ranges::reverse(rows);
    const Game reordered(game.coordinates(), rows);
    INFO(write_game(game));
    std::string naive;
    for (int n = 0; n <= 24; ++n) naive += static_cast<char>(naive_outcome(game, n, 300));
    const Limits limits{.max_positions = 4000, .memory = 1 << 20};
    const std::string searched = solve(game, {0, 60}, {Engine::search, false, 1, limits}).outcomes;
    CHECK(agreements(searched.substr(0, 25), naive) + std::ranges::count(naive, '?') == 25);
    CHECK(solve(reordered, {0, 60}, {Engine::search, false, 1, limits}).outcomes == searched);
    for (const Game& each : {game, reordered}) {
      swept +=
          agreements(solve(each, {0, 60}, {Engine::sweep, false, 1, limits}).outcomes, searched);
    }
  }
  CHECK(swept > 8000);
}

TEST_CASE("the sweep agrees with a plain table on every SIMD target") {
  constexpr int last = 2000;
  std::mt19937 random(3);
  std::size_t swept = 0;
  const auto targets = hwy::SupportedAndGeneratedTargets();
  for (int round = 0; round < 8; ++round) {
    const Game game = random_two_heap_game(random);
    INFO(write_game(game));
    const auto wins = tabulate(game, 2 * last);
    std::string line;
    std::string block;
    for (int a = 0; a <= last; ++a) line += wins[a][0] != 0 ? 'W' : 'L';
    for (int a = 3; a <= 40; ++a) {
      for (int b = 0; b <= 1200; ++b) block += wins[a][b] != 0 ? 'W' : 'L';
    }
    for (const auto target : targets) {
      hwy::SetSupportedTargetsForTest(target);
      swept += agreements(by_plan(game, Box(game, Range{0, last})), line);
    }
    hwy::SetSupportedTargetsForTest(0);
    const std::vector<Range> ranges{{3, 40}, {0, 1200}};
    CHECK(agreements(by_plan(game, Box(game, ranges)), block) > block.size() / 2);
  }
  CHECK(swept > targets.size() * 6 * last);
}

TEST_CASE("tiles and threads give the bits of whole rows", "[threads]") {
  constexpr std::int64_t last = 60'000;
  std::mt19937 random(4);
  int with_tiles = 0;
  for (int round = 0; round < 6; ++round) {
    const Game game = random_two_heap_game(random);
    const MoveIndex index(game);
    const Box box(game, Range{0, last});
    const Budget budget;
    const Plan plan = Planner(index, box.ranges(), budget).next().value();
    const Circuit circuit = build_circuit(game, plan, box, budget).value();
    Sweep whole(plan, circuit, box, budget, 1, {.tile_words = 1 << 30});
    Sweep tiled(plan, circuit, box, budget, 3,
                {.stage_levels = 100, .tile_words = 8, .reads_per_thread = 1});
    CHECK((all_outcomes(tiled, box) == all_outcomes(whole, box)));
    CHECK(whole.tiled_stages() == 0);
    with_tiles += tiled.tiled_stages() > 100 ? 1 : 0;
  }
  CHECK(with_tiles >= 3);
}

TEST_CASE("wires give the bits that the borders find one at a time") {
  std::mt19937 random(15);
  std::vector<Game> games{compile(Program(shipped_program("power_of_two"))),
                          compile(Program(shipped_program("power_of_three_guarded"))),
                          compile(Program(shipped_program("odious_guarded")))};
  for (int round = 0; round < 70; ++round)
    games.push_back(round % 2 == 0 ? random_game(random)
                                   : compile(Program(random_program(random))));
  int wired_games = 0;
  for (const Game& game : games) {
    const MoveIndex index(game);
    const Box box(game, Range{0, 12'000});
    const Budget budget;
    const auto plan = Planner(index, box.ranges(), budget).next();
    const auto circuit = plan ? build_circuit(game, *plan, box, budget) : std::nullopt;
    if (!circuit || !RowLayout(*circuit).sheets.empty()) continue;
    Sweep plain(*plan, *circuit, box, budget, 1, {.may_wire = false});
    Sweep wired(*plan, *circuit, box, budget, 1, {.stage_levels = pick(random, 1, 9)});
    INFO(write_game(game));
    CHECK((all_outcomes(wired, box) == all_outcomes(plain, box)));
    wired_games += wired.wired_stages() > 0 ? 1 : 0;
  }
  CHECK(wired_games > 10);
}
