#include <map>

#include "compiler/program.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/programs.hpp"
#include "tests/support/random_structured.hpp"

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
  for (int round = 0; round < 1000; ++round) {
    const std::string text = testing::random_structured(random);
    INFO(text);
    const std::string outcomes =
        testing::interpreted(Program(text, "f"), {1, 8}, {.max_positions = 1'000'000}).outcomes;
    for (const char letter : {'D', '?'}) programs_with[letter] += contains(outcomes, {&letter, 1});
    varied += contains(outcomes, "W") && contains(outcomes, "L");
  }
  CHECK(programs_with['?'] == 0);
  CHECK(programs_with['D'] > 5);
  CHECK(varied > 500);
}

}  // namespace
}  // namespace vecgame
