#include <map>

#include <fmt/format.h>
#include <vecgame/solve.hpp>

#include "compiler/program.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/naive.hpp"
#include "tests/support/programs.hpp"
#include "tests/support/random_program.hpp"

namespace vecgame {
namespace {

std::size_t tuple_count(const std::string& rule) {
  return compile(
             Program("game g. registers a, b. start (a -1) and go to A. state B: state A: " + rule))
      .tuples()
      .size();
}

TEST_CASE("the example compiles to six coordinates, with labels that lead to the source") {
  const Game game = compile(Program(testing::shipped_program("power_of_two")));
  CHECK(game.dimension() == 6);
  CHECK(game.expect == "is_pow2(n)");
  REQUIRE(game.tuples().size() == 23);
  CHECK(game.tuples()[2] == Tuple{-2, 1, 0, 7, -1, -6});
  CHECK(game.labels()[2] == "F1: (-2, +1) and go to S1 (line 11)");
  CHECK(game.labels()[16] == "punish a restart in S2");
}

TEST_CASE("a guard that needs no check costs no tuples") {
  CHECK(tuple_count("when a >= 2 and a != 1: (a -2) and go to B") == tuple_count("go to B"));
  CHECK(tuple_count("when a > 5 and b > 1: win") == tuple_count("win"));
  CHECK(tuple_count("when a < 2: (a -2) and go to B") == tuple_count(""));
}

TEST_CASE("coordinate names never collide") {
  const Program program(
      "game g. registers a, n, n_2. start (a -1) and go to a\n"
      "state a: go to Over. state Over: go to X'. state X':");
  CHECK(compile(program, Encoding::one_hot).coordinates() ==
        std::vector<std::string>{"a", "n_3", "n_2", "a_2", "Over", "X_prime", "Over_first",
                                 "Over_second"});
}

TEST_CASE("ten thousand states compile packed, and are too many for one-hot") {
  std::string text = "game g. start in S0. state S10000: win\n";
  for (int i = 0; i < 10'000; ++i)
    text += fmt::format("state S{}: when n != 3: go to S{}\n", i, i + 1);
  const Program program(text);
  CHECK(compile(program).dimension() == 5);
  CHECK_THROWS_WITH(compile(program, Encoding::one_hot),
                    "the game has 40005 coordinates; the limit is 4096");
}

TEST_CASE("random programs compile to games with the interpreter's outcomes") {
  constexpr int programs = 200;
  constexpr int inputs = 4;
  const Encoding encoding = GENERATE(Encoding::packed, Encoding::one_hot, Encoding::minimal);
  std::mt19937 random(2015);
  std::map<Outcome, int> agreed;
  for (int i = 0; i < programs; ++i) {
    const std::string text = testing::random_program(random);
    const Program program(text);
    const Game game = compile(program, encoding);
    const testing::Interpreted run =
        testing::interpreted(program, {1, inputs}, {.max_positions = 2000});
    for (int n = 1; n <= inputs; ++n) {
      const auto meant = static_cast<Outcome>(run.outcomes[n - 1]);
      Outcome played = testing::naive_outcome(game, n, 200);
      // The minimal encoding has too many ways to cheat for so small a listing.
      if (played == Outcome::undecided && meant != Outcome::undecided) {
        const SolveOptions options{.engine = Engine::search, .limits = {.max_positions = 2000}};
        played = static_cast<Outcome>(solve(game, {n, n}, options).outcomes[0]);
      }
      if (meant == Outcome::undecided || played == Outcome::undecided) continue;
      CAPTURE(text, n);
      REQUIRE(played == meant);
      ++agreed[meant];
    }
  }
  CHECK(agreed[Outcome::win] > 150);
  CHECK(agreed[Outcome::loss] > 150);
  CHECK(agreed[Outcome::draw] > 30);
  CHECK(agreed[Outcome::win] + agreed[Outcome::loss] + agreed[Outcome::draw] >
        programs * inputs * 8 / 10);
}

}  // namespace
}  // namespace vecgame
