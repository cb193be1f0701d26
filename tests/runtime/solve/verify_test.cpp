#include <vecgame/compile.hpp>
#include <vecgame/solve.hpp>

#include "tests/support/catch.hpp"
#include "tests/support/naive.hpp"
#include "tests/support/programs.hpp"
#include "tests/support/random_program.hpp"

using namespace vecgame;
using namespace vecgame::testing;
using Verdict = Verification::Verdict;

TEST_CASE("a wrong tuple in a right game makes verify fail") {
  const Game right = compile(Program(shipped_program("power_of_two")));
  std::vector<Tuple> tuples = right.tuples();
  tuples.push_back({-777, 0, 0, 0, 0, 0});
  const Game wrong(right.coordinates(), tuples);
  const Verification by_search = verify(wrong, right.expect, {1, 2000}, {Engine::search});
  CHECK(by_search.verdict == Verdict::fails);
  CHECK(verify(wrong, right.expect, {1, 2000}).position == by_search.position);
  CHECK(verify(right, right.expect, {1, 2000}).verdict == Verdict::holds);
}

TEST_CASE("verify stops at the smallest counterexample on either engine") {
  const Game game = compile(Program(shipped_program("power_of_two")));
  for (const Engine engine : {Engine::search, Engine::sweep}) {
    const Verification result = verify(game, "is_pow2(n) or n > 300", {1, max_entry}, {engine});
    CHECK(result.verdict == Verdict::fails);
    CHECK(result.position[0] == 301);
    CHECK(result.found == Outcome::loss);
    CHECK(result.effort.engine == engine);
  }
}

TEST_CASE("verify judges misere play on every engine that plays it") {
  const Game game = read_game("subtract {1, 2}");
  for (const Engine engine : {Engine::automatic, Engine::search, Engine::proof}) {
    CHECK(verify(game, "n % 3 != 1", {0, 500}, {engine, true}).verdict == Verdict::holds);
    CHECK(verify(game, "n % 3 != 0", {2, 500}, {engine, true}).position == Position{3});
  }
}

TEST_CASE("a draw is a counterexample") {
  const Verification result = verify(Game({"a", "b"}, {{-3, 1}, {3, -1}}), "false", {1, 500});
  CHECK(result.verdict == Verdict::fails);
  CHECK(result.position[0] == 3);
  CHECK(result.found == Outcome::draw);
}

TEST_CASE("the sweep and the search agree on compiled programs") {
  std::mt19937 random(5);
  int compared = 0;
  for (int round = 0; round < 60; ++round) {
    const std::string text = random_program(random);
    const Game game = compile(Program(text));
    const Limits limits{.max_positions = 20'000, .memory = 4 << 20};
    const std::string swept = solve(game, {1, 70}, {Engine::sweep, false, 1, limits}).outcomes;
    const std::string searched = solve(game, {1, 70}, {Engine::search, false, 1, limits}).outcomes;
    INFO(text);
    for (std::size_t i = 0; i < swept.size(); ++i) {
      if (swept[i] == '?' || searched[i] == '?') continue;
      REQUIRE(swept[i] == searched[i]);
      ++compared;
    }
  }
  CHECK(compared > 2000);
}
