#include "compiler/program.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/naive.hpp"
#include "tests/support/programs.hpp"

namespace vecgame {
namespace {

Program example_with(const std::string& header) {
  std::string text = testing::shipped_program("power_of_two");
  return Program(text.insert(text.find("expect"), header + "\n"));
}

std::string outcomes_to_five(const Game& game) {
  std::string outcomes;
  for (int n = 1; n <= 5; ++n) outcomes += static_cast<char>(testing::naive_outcome(game, n));
  return outcomes;
}

TEST_CASE("escape 0..4 turns the example into 644 tuples") {
  const Game game = compile(example_with("escape 0..4"));
  CHECK(game.coordinates() ==
        std::vector<std::string>{"a", "b", "S1", "F1", "S2", "S3", "S4", "F4", "S5"});
  CHECK(game.tuples().size() == 644);
  CHECK(outcomes_to_five(game) == "WWLWL");
}

TEST_CASE("too few escapes give the wrong game") {
  CHECK(outcomes_to_five(compile(example_with("escape 0..1"))) == "WWLWW");
}

TEST_CASE("escape clauses refuse a huge range and an encoding") {
  CHECK_THROWS_WITH(compile(example_with("escape 0..1000000")),
                    "the game has more than 1000000 tuples, which is the limit");
  CHECK_THROWS_WITH(
      compile(example_with("escape 0..4"), Encoding::packed),
      "an encoding cannot be chosen with 'escape', which has one coordinate for each state");
}

}  // namespace
}  // namespace vecgame
