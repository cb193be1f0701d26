#include "compiler/encode/residue/residue.hpp"

#include <map>

#include <fmt/format.h>
#include <vecgame/solve.hpp>

#include "tests/support/catch.hpp"
#include "tests/support/naive.hpp"
#include "tests/support/programs.hpp"
#include "tests/support/random_program.hpp"
#include "tests/support/random_structured.hpp"

namespace vecgame {
namespace {

Game residue_game(const std::string& text) {
  return compile(Program(text), Encoding::residue);
}

// Counts the outcomes on which the engine and the interpreter agree. They may not disagree.
void compare_with_interpreter(const std::string& text, Range inputs, Engine engine,
                              std::map<Outcome, int>& agreed) {
  const Program program(text);
  const std::string meant =
      testing::interpreted(program, inputs, {.max_positions = 100'000}).outcomes;
  const SolveOptions options{.engine = engine, .threads = 1, .limits = {.max_positions = 20'000}};
  const std::string played = solve(compile(program, Encoding::residue), inputs, options).outcomes;
  for (std::size_t i = 0; i < meant.size(); ++i) {
    if (meant[i] == '?' || played[i] == '?') continue;
    CAPTURE(text, i);
    REQUIRE(played[i] == meant[i]);
    ++agreed[static_cast<Outcome>(meant[i])];
  }
}

TEST_CASE("the residue encoding has a coordinate for each register, and at least two") {
  const std::string text = testing::shipped_program("power_of_two");
  const Game game = residue_game(text);
  CHECK(game.coordinates() == std::vector<std::string>{"a", "b_state"});
  CHECK(game.labels()[2] == "F1: (-2, +1) and go to S1 (line 11)");
  CHECK(game.labels().back() == "answer a cheat");
  CHECK(game.tuples() == residue_game(text).tuples());
  CHECK(residue_game("game g. start in A. state A: (-1) and go to A").dimension() == 2);
  // Without the drain, the input needs no second register.
  const Program primes(testing::shipped_program("primes"));
  CHECK(compile(primes, Encoding::residue).dimension() + 1 ==
        primes.contents().machine.registers.size());
}

TEST_CASE("the naive solver finds the program's outcomes in its residue game") {
  std::mt19937 random(1965);
  std::map<Outcome, int> agreed;
  for (int i = 0; i < 30; ++i) {
    const std::string text = testing::random_program(random);
    const Game game = residue_game(text);
    if (game.tuples().size() > 130) continue;
    const std::string meant =
        testing::interpreted(Program(text), {1, 2}, {.max_positions = 2000}).outcomes;
    for (int n = 1; n <= 2; ++n) {
      const Outcome played = testing::naive_outcome(game, n, 1200);
      if (meant[n - 1] == '?' || played == Outcome::undecided) continue;
      CAPTURE(text, n);
      REQUIRE(static_cast<char>(played) == meant[n - 1]);
      ++agreed[played];
    }
  }
  CHECK(agreed[Outcome::win] > 3);
  CHECK(agreed[Outcome::loss] > 3);
}

TEST_CASE("random state programs keep their outcomes in the residue encoding") {
  const Engine engine = GENERATE(Engine::search, Engine::leap);
  std::mt19937 random(engine == Engine::search ? 1 : 2);
  std::map<Outcome, int> agreed;
  for (int i = 0; i < 80; ++i)
    compare_with_interpreter(testing::random_program(random), {1, 6}, engine, agreed);
  CHECK(agreed[Outcome::win] > 100);
  CHECK(agreed[Outcome::loss] > 100);
  CHECK(agreed[Outcome::draw] > 15);
}

TEST_CASE("random structured programs keep their outcomes in the residue encoding") {
  std::mt19937 random(3);
  std::map<Outcome, int> agreed;
  for (int tried = 0; tried < 25;) {
    const std::string text = testing::random_structured(random);
    if (Program(text).contents().machine.states.size() > 25) continue;
    compare_with_interpreter(text, {1, 6}, Engine::leap, agreed);
    ++tried;
  }
  compare_with_interpreter("game g\nmain(n) { while n > 3 { }\n if n == 2 { accept }\n reject }",
                           {1, 6}, Engine::automatic, agreed);
  CHECK(agreed[Outcome::win] > 20);
  CHECK(agreed[Outcome::loss] > 20);
  CHECK(agreed[Outcome::draw] >= 3);
}

TEST_CASE(
    "the three conditions fail without an answer, with a moved code, or with an endless tuple") {
  const residue::Skeleton skeleton =
      residue::skeleton_of(Program(testing::shipped_program("power_of_two")).contents().machine);
  const residue::Placement placement = residue::place_codes(skeleton);
  const Game game = residue::game_of(skeleton, placement).value();
  const auto passes = [&](const std::vector<Tuple>& tuples) {
    return residue::passes_conditions(Game(game.coordinates(), tuples), skeleton, placement);
  };
  REQUIRE(passes(game.tuples()));

  // A greedy cover may have a few answers to spare.
  std::size_t spare = 0;
  for (std::size_t move = skeleton.arrows.size(); move < game.tuples().size(); ++move) {
    std::vector<Tuple> tuples = game.tuples();
    tuples.erase(tuples.begin() + static_cast<std::ptrdiff_t>(move));
    spare += passes(tuples) ? 1 : 0;
  }
  CHECK(spare < game.tuples().size() / 5);

  std::vector<Tuple> tuples = game.tuples();
  tuples.push_back({0, 3});
  CHECK_FALSE(passes(tuples));
  tuples.back() = {0, placement.codes[3] - placement.codes[1]};
  CHECK_FALSE(passes(tuples));

  residue::Placement moved = placement;
  moved.codes[2] = moved.codes[1] - 1;
  CHECK(residue::find_answers(skeleton, moved).faults > 0);
  CHECK_FALSE(residue::game_of(skeleton, moved));
}

TEST_CASE("the residue encoding refuses what is past its limits") {
  std::string text = "game g. start in S0. state S2000: win\n";
  for (int i = 0; i < 2000; ++i) text += fmt::format("state S{}: go to S{}\n", i, i + 1);
  CHECK_THROWS_WITH(
      residue_game(text),
      "the program needs more than 1500 codes, which is the limit of the residue encoding");
  const std::string start = "game g. registers a, b. start in A. state A: win. ";
  CHECK(residue_game(start + "(b -1000000000) and go to A").dimension() == 2);
  CHECK_THROWS_WITH(residue_game(start + "(b -1000000001) and go to A"),
                    "the residue encoding changes or tests b by at most 10^9, unlike A: (0, "
                    "-1000000001) and go to A (line 1)");
}

}  // namespace
}  // namespace vecgame
