#include <bit>

#include "compiler/program.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/programs.hpp"

namespace vecgame {
namespace {

Program with_states(const std::string& states) {
  return Program("game g. registers a, b. start in A\n" + states);
}

std::string trace_of(const std::string& states, std::int64_t n) {
  std::string text;
  testing::interpreted(with_states(states), {n, n}, {}, [&](auto line) { (text += line) += '\n'; });
  return text;
}

TEST_CASE("the shipped programs are won on the powers of two") {
  const Program program(testing::shipped_program(GENERATE("power_of_two", "power_of_two_guarded")));
  std::string expected;
  for (unsigned n = 1; n <= 300; ++n) expected += std::has_single_bit(n) ? 'W' : 'L';
  CHECK(testing::interpreted(program, {1, 300}, {}).outcomes == expected);
  CHECK(program.warnings().empty());
}

TEST_CASE("the interpreter plays a long game without recursion") {
  const Program program = with_states("state A: (a -1) and go to A");
  CHECK(testing::interpreted(program, {500'000, 500'001}, {}).outcomes == "LW");
}

TEST_CASE("an endless branch hides neither a win nor a draw") {
  const std::string endless = "state Up: (b +1) and go to Up\n";
  CHECK(testing::interpreted(with_states("state A: go to Up. go to B. state B:\n" + endless),
                             {1, 1}, {})
            .outcomes == "W");
  CHECK(testing::interpreted(
            with_states("state A: go to A. go to B\nstate B: go to Up. go to C. state C:\n" +
                        endless),
            {1, 1}, {})
            .outcomes == "D");
}

TEST_CASE("the interpreter names the limit that stopped it") {
  const auto limit_met = [](const std::string& amount, const Limits& limits) {
    const testing::Interpreted run = testing::interpreted(
        with_states("state A: (b " + amount + ") and go to A"), {1, 2}, limits);
    CHECK(run.outcomes == "??");
    return run.limit;
  };
  CHECK(limit_met("1", {.max_positions = 100}) == Limit::positions);
  CHECK(limit_met("1", {.memory = 100'000}) == Limit::memory);
  CHECK(limit_met("1", {.deadline = std::chrono::steady_clock::now()}) == Limit::time);
  CHECK(limit_met("1_000_000_000_000_000_000", {}) == Limit::number_size);
  CHECK_THROWS_WITH(testing::interpreted(with_states("state A:"), {0, 1}, {}),
                    "a program's input n must be at least 1");
}

TEST_CASE("a trace shows best play to its end") {
  CHECK(trace_of("state A: (a -1) and go to A. (a -2) and go to A", 2) ==
        "n = 2\n"
        "first  in A with a=2 b=0: (-2, 0) and go to A (line 2)\n"
        "second in A with a=0 b=0: no move, and loses\n");
  CHECK(trace_of("state A: go to A", 1) ==
        "n = 1\n"
        "first  in A with a=1 b=0: go to A (line 2)\n"
        "second in A with a=1 b=0: go to A (line 2)\n"
        "first  in A with a=1 b=0: the position repeats, a draw\n");
}

}  // namespace
}  // namespace vecgame
