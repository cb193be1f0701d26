#include "tests/support/random_program.hpp"

#include <array>
#include <numeric>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "tests/support/naive.hpp"

namespace vecgame::testing {
namespace {

// Each `pick` has a statement of its own: the order in which arguments are evaluated varies.

std::string random_guard(std::mt19937& random, int registers) {
  constexpr std::array signs{"==", "!=", "<", "<=", ">", ">="};
  std::vector<std::string> tests(pick(random, 1, 3));
  for (std::string& test : tests) {
    const char name = "abc"[pick(random, 0, registers - 1)];
    const char* sign = signs[pick(random, 0, 5)];
    test = fmt::format("{} {} {}", name, sign, pick(random, 0, 3));
  }
  return fmt::format("when {}: ", fmt::join(tests, " and "));
}

std::string random_rule(std::mt19937& random, int registers, int states) {
  const std::string guard = pick(random, 0, 2) == 0 ? random_guard(random, registers) : "";
  std::vector<int> delta(registers);
  if (pick(random, 0, 3) > 0) {
    for (int& entry : delta) entry = pick(random, -2, 1);
  }
  const int sum = std::accumulate(delta.begin(), delta.end(), 0);
  if (sum > 0 && pick(random, 0, 9) > 0) delta[0] -= sum;

  constexpr std::array endings{"win", "accept", "reject"};
  const std::string ending = pick(random, 0, 3) == 0
                                 ? endings[pick(random, 0, 2)]
                                 : fmt::format("go to S{}", pick(random, 1, states));
  return fmt::format("  {}({}) and {}\n", guard, fmt::join(delta, ", "), ending);
}

}  // namespace

std::string random_program(std::mt19937& random) {
  constexpr std::array declarations{"a", "a, b", "a, b, c"};
  const int registers = pick(random, 1, 3);
  const int states = pick(random, 1, 4);
  std::string text = fmt::format("game random\nregisters {}\n", declarations[registers - 1]);

  const int start = pick(random, 1, states);
  if (pick(random, 0, 1) == 0) {
    text += fmt::format("start in S{}\n", start);
  } else {
    std::vector<int> delta(registers);
    for (int& entry : delta) entry = pick(random, 0, 1);
    delta[0] = pick(random, -2, -1);
    text += fmt::format("start ({}) and go to S{}\n", fmt::join(delta, ", "), start);
  }

  for (int state = 1; state <= states; ++state) {
    text += fmt::format("state S{}:\n", state);
    for (int rules = pick(random, 1, 3); rules > 0; --rules) {
      text += random_rule(random, registers, states);
    }
    // A way out for all but one input makes the first player's wins dense.
    if (pick(random, 0, 7) == 0)
      text += fmt::format("  when a != {}: accept\n", pick(random, 0, 3));
  }
  return text;
}

}  // namespace vecgame::testing
