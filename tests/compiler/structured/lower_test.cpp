#include <algorithm>
#include <map>

#include <vecgame/solve.hpp>

#include "compiler/encode/referee.hpp"
#include "compiler/program.hpp"
#include "compiler/structured/passes.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/programs.hpp"
#include "tests/support/random_structured.hpp"
#include "tests/support/scaled.hpp"

using namespace vecgame;
using namespace vecgame::testing;

namespace {

Game compile_unoptimised(const Program& program) {
  const Machine machine = flow::to_machine(lower(*program.contents().routines), "plain");
  return encode_with_referee(machine, Encoding::packed);
}

std::string states_of(const std::string& body) {
  const std::string text = machine_text(Program("game g\nmain(x) {" + body + "}"));
  return text.substr(text.find("state L"));
}

}  // namespace

TEST_CASE("random structured programs agree when run, compiled, and optimised") {
  std::mt19937 random(8);
  const Limits limits{.max_positions = 5000};
  std::map<char, int> seen;
  for (int round = 0; round < testing::scaled(100);) {
    const std::string text = random_structured(random);
    INFO(text);
    const Program program(text);
    // Unoptimised, a long program has hundreds of coordinates, and takes seconds to solve.
    if (lower(*program.contents().routines).registers.size() > 40) continue;
    const std::string expected = testing::interpreted(program, {1, 6}, limits).outcomes;
    // Draws are rare, so the last few rounds wait for them.
    if (round >= testing::scaled(97) && !contains(expected, "D")) continue;
    ++round;
    const auto outcomes_of = [&](const Game& game) {
      return solve(game, {1, 6}, {Engine::search, false, 1, limits}).outcomes;
    };
    const std::string optimised = outcomes_of(compile(program));
    const std::string plain = outcomes_of(compile_unoptimised(program));
    for (std::size_t i = 0; i < expected.size(); ++i) {
      if (expected[i] == '?' || optimised[i] == '?' || plain[i] == '?') continue;
      REQUIRE(optimised[i] == expected[i]);
      REQUIRE(plain[i] == expected[i]);
      ++seen[expected[i]];
    }
    REQUIRE(compile(Program(machine_text(program))).tuples() == compile(program).tuples());
  }
  CHECK(seen['W'] > testing::scaled(150));
  CHECK(seen['L'] > testing::scaled(150));
  CHECK(seen['D'] > 0);
}

// Random programs seldom let one wrong value decide the game, so each operator is also pinned.
TEST_CASE("every operator computes what the interpreter does") {
  for (const std::string operation :
       {"+", "-", "*", "/", "%", "==", "!=", "<", "<=", ">", ">=", "and", "or"}) {
    for (const auto& [left, right] : {std::pair("a", "b"),
                                      {"a", "a"},
                                      {"a", "0"},
                                      {"a", "2"},
                                      {"0", "b"},
                                      {"3", "b"},
                                      {"(a + 0)", "(b * 1)"}}) {
      const std::string text =
          "game g\nmain(x) { let a = x % 4; let b = x / 4 % 4; let r = " + std::string(left) + " " +
          operation + " " + right + "; if r + a == x / 16 + b { accept }; reject }";
      INFO(text);
      const Program program(text);
      REQUIRE(solve(compile(program), {1, 100}).outcomes ==
              testing::interpreted(program, {1, 100}, {}).outcomes);
    }
  }
}

TEST_CASE("arithmetic by a constant is one loop, and a dead value is moved") {
  CHECK(states_of("let c = 1 + 2; if x % c >= 2 { accept }; reject") == R"(state L2_1:
  (0, -3) and go to L2_1
  when x <= 2: go to L2_2
state L2_2:
  (0, -2) and accept
  when x <= 1: reject
)");
  CHECK(states_of("let y = 5 * x + 1; if y > 20 { accept }; reject") == R"(state L2_1:
  (x -1, y +5) and go to L2_1
  when x == 0: (y +1) and go to L2_2
state L2_2:
  (y -21) and accept
  when y <= 20: reject
)");
}

TEST_CASE("a remainder and a quotient of one variable take one pass and no copy") {
  CHECK(states_of("while x % 2 == 0 { x /= 2 }; if x == 1 { accept }; reject") == R"(state L2_1:
  (x -2, t +1) and go to L2_1
  when x <= 1: go to L2_2
state L2_2:
  when x >= 1: go to L2_3
  when x == 0: go to L2_4
state L2_3:
  (x +2, t -1) and go to L2_3
  when t == 0: go to L2_5
state L2_4:
  (x +1, t -1) and go to L2_4
  when t == 0: go to L2_1
state L2_5:
  when x >= 1: go to L2_6
  when x == 0: reject
state L2_6:
  (x -2) and reject
  when x <= 1: accept
)");
  for (const auto& [body, registers] : std::map<std::string, std::size_t>{
           {"while x > 0 { if x % 4 == 3 { reject }; x /= 2 }; accept", 2},
           {"while x % 3 != 1 { x -= 4 }; if x > 5 { accept }; reject", 2},
           {"if digit_sum(x, 10) % 4 == 0 { accept }; reject", 3}}) {
    INFO(body);
    // The input has a register besides.
    CHECK(Program("game g\nmain(x) {" + body + "}").contents().machine.registers.size() ==
          registers + 1);
  }
}

TEST_CASE("the example programs meet their claims") {
  for (const auto& [name, last] :
       std::map<std::string, std::int64_t>{{"primes", 130},
                                           {"primes_by_choice", 130},
                                           {"two_squares", 60},
                                           {"perfect", 40},
                                           {"squares", 150},
                                           {"fibonacci", 150},
                                           {"power_of_three", 250},
                                           {"odious", 130},
                                           {"collatz", 26},
                                           {"power_of_two_structured", 130},
                                           {"hamming_weight", 70}}) {
    INFO(name);
    const Game game = compile(Program(shipped_program(name)));
    CHECK(verify(game, game.expect, {1, last}).verdict == Verification::Verdict::holds);
  }
  CHECK(compile(Program(shipped_program("primes"))).dimension() <= 10);
}
