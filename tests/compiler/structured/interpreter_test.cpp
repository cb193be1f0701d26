#include <map>

#include "compiler/program.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/programs.hpp"
#include "tests/support/random_structured.hpp"
#include "tests/support/scaled.hpp"

namespace vecgame {
namespace {

testing::Interpreted run(const std::string& text, const Limits& limits = {}) {
  return testing::interpreted(Program("game g\n" + text, "f"), {1, 4}, limits);
}

TEST_CASE("structured arithmetic is total") {
  CHECK(run("main(n) { if n / 0 == 0 and n % 0 == n and n - 9 == 0 and (n or 0) == 1 { accept }\n"
            "reject }")
            .outcomes == "WWWW");
}

TEST_CASE("structured variables are scoped, and may be keywords") {
  CHECK(run("main(accept) { IF 1 { let accept = accept + 1; if accept == 2 { Reject } }\n"
            "accept += 1; if less(3, accept) { accept }\nelse { reject } }\n"
            "fn less(accept, b) { return accept < b }")
            .outcomes == "LLWW");
}

TEST_CASE("structured effects happen from left to right") {
  const std::string functions = "fn yes() { accept }\nfn no() { reject }\nfn two(a, b) {}\n";
  CHECK(run(functions + "main(n) { n = yes() + no(); reject }").outcomes == "WWWW");
  CHECK(run(functions + "main(n) { two(no(), yes()); accept }").outcomes == "LLLL");
  CHECK(run(functions + "main(n) { n = n > 2 and yes(); reject }").outcomes == "LLWW");
  CHECK(run(functions + "main(n) { n = n > 2 or yes(); reject }").outcomes == "WWLL");
}

TEST_CASE("an endless structured run is a draw only if it repeats") {
  CHECK(run("main(n) { while n != 1 { n = (n + 2) % 1000 }\naccept }").outcomes == "WDWD");
  const std::string counting = "main(n) { while true { n += 1 } }";
  CHECK(run(counting, {.max_positions = 1000}).limit == Limit::positions);
  CHECK(run(counting, {.deadline = std::chrono::steady_clock::now()}).limit == Limit::time);
  CHECK(run("main(n) { while true { n = n * 2 } }").limit == Limit::variable_size);
}

TEST_CASE("no new word of structured programs is reserved") {
  CHECK(run("fn for(first) { return first }\nfn min(a, b) { return 3 }\n"
            "main(in) { let chooses = 1; let first = in; first *= chooses; for(1); let sum = 0\n"
            "for for in 1..first { sum += for }\n"
            "first chooses second in chooses..chooses\n"
            "if for(sum) == min(0, 0) * second { accept }; reject }")
            .outcomes == "LWLL");
}

TEST_CASE("a range is evaluated once, and includes both ends") {
  CHECK(run("main(n) { let total = 0; for i in 2..n { total += i; n += 1; i = 9 }\n"
            "if total == 5 { accept }; reject }")
            .outcomes == "LLWL");
  CHECK(run("main(n) { let top = 2^63 - 1 + 2^63; let count = 0\n"
            "for i in top - 2..top { count += 1 }; second chooses x in top..top\n"
            "if count == n { accept }; reject }")
            .outcomes == "LLWL");
}

TEST_CASE("whoever faces an empty range loses") {
  CHECK(run("main(n) { first chooses x in 3..n; accept }").outcomes == "LLWW");
  CHECK(run("main(n) { second chooses x in 3..n; reject }").outcomes == "WWLL");
}

TEST_CASE("choices in a loop play a subtraction game") {
  const Program program(
      "game g\nfn take(n) { second chooses x in 1..min(n, 3); return x }\n"
      "main(n) { while true { first chooses x in 1..min(n, 3); n -= x; n -= take(n) } }");
  std::string expected;
  for (int n = 1; n <= 200; ++n) expected += n % 4 == 0 ? 'L' : 'W';
  CHECK(testing::interpreted(program, {1, 200}, {}).outcomes == expected);
}

TEST_CASE("a branch that never ends hides no win") {
  const Limits limits{.max_positions = 3'000'000};
  for (const auto& [endless, outcomes] : std::map<std::string, std::string>{
           {"while true { }", "DDWW"},
           {"while true { second chooses y in 0..1 }", "DDWW"},
           {"while true { x += 1 }", "??WW"},
           {"while true { x = 2 * x + 1 }", "??WW"},
           {"while true { second chooses y in 0..1; n = 2 * n + y }", "??WW"},
           {"second chooses y in 0..10^18; accept", "??WW"}}) {
    INFO(endless);
    CHECK(run("main(n) { first chooses x in 0..10 * n\nif x == 30 { accept }\n" + endless + "}",
              outcomes[0] == 'D' ? Limits{} : Limits{.max_positions = 500'000})
              .outcomes == outcomes);
  }
  // The second player's quick win makes the endless tree beside it irrelevant.
  CHECK(run("main(n) { first chooses x in 0..1; while x == 0 { }\nsecond chooses y in 0..5\n"
            "while y < 5 { first chooses z in 0..1; n += 1 + z }; reject }",
            limits)
            .outcomes == "DDDD");
  CHECK(run("main(n) { while true { first chooses x in 0..1; n += 1 + x } }", {.memory = 100'000})
            .limit == Limit::memory);
}

TEST_CASE("a limit names the loop that does not end, and not one inside it") {
  const Program program(
      "game g\nfn f(d) { for i in 1..50 { d += 0 } }\nmain(n) { while true {\n"
      "let d = 0\nwhile true { d += 1; f(d) } } }");
  const Obstacle obstacle = interpret(program, {7, 7}, Budget({.max_positions = 10'000}),
                                      [](std::string_view) { return true; });
  CHECK(obstacle.text ==
        "the position limit was reached (at n = 7, after 10000 steps, the loop at line 5 was "
        "running, with n=7 d=97)");
}

TEST_CASE("a structured trace shows each step") {
  std::string trace;
  testing::interpreted(
      Program("game g\nfn f(x) { return x + 1 }\nmain(n) {\nn = f(n)\naccept }", "f"), {1, 1}, {},
      [&](std::string_view line) { trace.append(line) += '\n'; });
  CHECK(trace == "n = 1\nline 2: f(1)\nline 2: return 2\nline 4: n = 2\nline 5: accept\n");
}

TEST_CASE("random structured programs are valid, decided and varied") {
  std::mt19937 random(1);
  std::map<char, int> programs_with;
  int varied = 0;
  for (int round = 0; round < testing::scaled(1000); ++round) {
    const std::string text = testing::random_structured(random);
    INFO(text);
    const std::string outcomes =
        testing::interpreted(Program(text, "f"), {1, 8}, {.max_positions = 1'000'000}).outcomes;
    for (const char letter : {'D', '?'}) programs_with[letter] += contains(outcomes, {&letter, 1});
    varied += contains(outcomes, "W") && contains(outcomes, "L");
  }
  CHECK(programs_with['?'] == 0);
  CHECK(programs_with['D'] > testing::scaled(5));
  CHECK(varied > testing::scaled(500));
}

}  // namespace
}  // namespace vecgame
