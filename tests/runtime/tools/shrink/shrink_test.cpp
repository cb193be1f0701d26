#include "runtime/tools/shrink/shrink.hpp"

#include "runtime/tools/shrink/scorer.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/naive.hpp"

using namespace vecgame;
using namespace vecgame::testing;

TEST_CASE("the scorer passes the naive solver's outcomes, and counts a wrong one") {
  std::mt19937 random(12);
  int scored = 0;
  for (int round = 0; round < 100; ++round) {
    std::vector<Tuple> tuples = random_game(random, 6).tuples();
    for (Tuple& tuple : tuples) tuple[0] = -pick(random, 1, 3);  // so that play ends
    const Game game(std::vector<std::string>(tuples[0].size()), tuples);
    std::vector<bool> wins;
    for (int n = 1; n <= 6; ++n) wins.push_back(naive_outcome(game, n) == Outcome::win);
    REQUIRE(Scorer(wins).errors(tuples, 100, Look::far) == 0);
    wins[round % 6].flip();
    scored += Scorer(wins).errors(tuples, 100, Look::far) > 0 ? 1 : 0;
  }
  CHECK(scored == 100);
}

TEST_CASE("shrink finds the one tuple that a padded game needs, and proves it", "[threads]") {
  const Game padded({"n", "junk"}, {{-1, 1}, {-3, 0}, {-5, 2}, {-1, -1}});
  const Claim claim("n % 2 == 1");
  std::atomic<bool> is_done = false;
  ShrinkOptions options{
      .goal = GENERATE(Goal::tuples, Goal::coordinates),
      .budget = Budget({.deadline = std::chrono::steady_clock::now() + std::chrono::minutes(10),
                        .interrupt = &is_done})};
  options.report = [&](const Shrunk& best) {
    is_done = best.game.tuples().size() + best.game.dimension() == 2;
  };
  const Shrunk best = std::get<Shrunk>(shrink(padded, Statement::of(claim), options));
  CHECK(best.is_proved);
  CHECK(best.game.tuples() == std::vector<Tuple>{{-1}});
}
