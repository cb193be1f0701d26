#include <map>

#include <fmt/format.h>
#include <vecgame/solve.hpp>

#include "compiler/machine/interpreter.hpp"
#include "compiler/program.hpp"
#include "runtime/claim/builtins.hpp"
#include "runtime/claim/claim.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/programs.hpp"
#include "tests/support/random_structured.hpp"
#include "tests/support/scaled.hpp"

namespace vecgame {
namespace {

constexpr Range few_inputs{1, 6};

// Compares the outcomes that both have decided, and counts them.
void compare_outcomes(const std::string& found, const std::string& expected,
                      std::map<char, int>& seen) {
  for (std::size_t i = 0; i < expected.size(); ++i) {
    if (found[i] == '?' || expected[i] == '?') continue;
    REQUIRE(found[i] == expected[i]);
    ++seen[expected[i]];
  }
}

std::string compiled_outcomes(const Program& program, Encoding encoding) {
  return solve(compile(program, encoding), few_inputs,
               {Engine::leap, false, 1, {.max_positions = 20'000}})
      .outcomes;
}

std::string interpreted_outcomes(const Program& program) {
  return testing::interpreted(program, few_inputs, {.max_positions = 20'000}).outcomes;
}

TEST_CASE("random programs with choices agree with their machines") {
  std::mt19937 random(3);
  std::map<char, int> seen;
  for (int round = 0; round < testing::scaled(300); ++round) {
    const std::string text = testing::random_with_choices(random, 4);
    INFO(text);
    const Program program(text);
    const Program machine(machine_text(program));
    compare_outcomes(interpreted_outcomes(machine), interpreted_outcomes(program), seen);
  }
  CHECK(seen['W'] > testing::scaled(500));
  CHECK(seen['L'] > testing::scaled(500));
  CHECK(seen['D'] > testing::scaled(20));
}

TEST_CASE("random programs with choices agree with their games in every encoding") {
  std::mt19937 random(4);
  std::map<Encoding, std::map<char, int>> seen;
  for (int round = 0; round < 60; ++round) {
    const std::string text = testing::random_with_choices(random, 2);
    INFO(text);
    const Program program(text);
    const std::string expected = interpreted_outcomes(program);
    // Placing residues takes long, and a one-hot game has a coordinate for each state.
    for (const auto& [encoding, most_states] : {std::pair(Encoding::packed, 400U),
                                                {Encoding::minimal, 100U},
                                                {Encoding::one_hot, 60U},
                                                {Encoding::residue, 20U}}) {
      if (program.contents().machine.states.size() <= most_states)
        compare_outcomes(compiled_outcomes(program, encoding), expected, seen[encoding]);
    }
  }
  REQUIRE(seen.size() == 4);
  for (auto& [encoding, counts] : seen) {
    CHECK(counts['W'] > 10);
    CHECK(counts['L'] > 10);
  }
}

// The input holds both arguments and the value that a claim gives, which the machine must accept.
void check_against_claims(const std::string& call, std::int64_t count_of_a,
                          std::int64_t count_of_b) {
  INFO(call);
  const Program program(
      fmt::format("game g\nmain(n) {{ n -= 1; let a = n % {0}; n /= {0}\n"
                  "let b = n % {1}; n /= {1}\nif {2} == n {{ accept }}; reject }}",
                  count_of_a, count_of_b, call));
  const Claim claim(call + " == value", {"a", "b", "value"});
  for (std::int64_t a = 0; a < count_of_a; ++a) {
    for (std::int64_t b = 0; b < count_of_b; ++b) {
      std::int64_t value = 0;
      while (!claim.is_true_at(std::array{a, b, value}, Budget())) ++value;
      const std::int64_t input = 1 + a + count_of_a * (b + count_of_b * value);
      INFO(a << ", " << b);
      REQUIRE(interpret(program.contents().machine, input, Budget()).outcome == Outcome::win);
    }
  }
}

TEST_CASE("each function of the prelude has the values of the claims' function") {
  for (const Builtin& builtin : builtins()) {
    builtin.arity == 1 ? check_against_claims(fmt::format("{}(a)", builtin.name), 37, 1)
                       : check_against_claims(fmt::format("{}(a, b)", builtin.name), 10, 5);
  }
  for (const char* call : {"a ^ b", "a ^ 2", "a ^ 0", "0 ^ a", "2 ^ a", "is_power(a + b, 0)",
                           "is_power(a + b, 1)", "digit_sum(a + 8 * b, 3)", "digit_sum(a, 1)"})
    check_against_claims(call, 6, 4);
}

TEST_CASE("a huge power is no obstacle where only its size matters") {
  for (const std::string test :
       {"2^k == n", "n == 2^k - 1", "n + 3 == 2^k * 3^(k % 2) + 1", "k > 3 and n > 3^k - 50",
        "n % 2^k == 5 and n > 5", "n / 3^k == 2", "n - 2^k == 1", "(2^k) * (k % 2) == n - 1",
        "0^k + 1^k == n", "not (k^k != n)"}) {
    INFO(test);
    const Program program("game g\nmain(n) { first chooses k in 0..70\nif " + test +
                          " { accept }; reject }");
    const Claim claim("exists k in 0..70: " + test);
    std::string expected;
    for (std::int64_t n = 1; n <= 33; ++n)
      expected += claim.is_true_at(std::array{n}, Budget()) ? 'W' : 'L';
    CHECK(testing::interpreted(program, {1, 33}, {}).outcomes == expected);
    CHECK(solve(compile(program), {1, 33}, {Engine::leap, false, 1}).outcomes == expected);
  }
}

TEST_CASE("a program's own function wins, but not inside the prelude") {
  const Program program(
      "game g\nfn popcount(x) { return 7 }\nfn power(a, b) { return 0 }\n"
      "main(n) { if is_odious(n) and popcount(n) == 7 and n ^ 3 > 1 { accept }; reject }");
  CHECK(solve(compile(program), {1, 8}).outcomes == "LWLWLLWW");
  CHECK(testing::interpreted(program, {1, 8}, {}).outcomes == "LWLWLLWW");
}

TEST_CASE("a choice takes fewer tuples than a search") {
  const auto tuples = [](const std::string& name) {
    return compile(Program(testing::shipped_program(name))).tuples().size();
  };
  CHECK(2 * tuples("primes_by_choice") < tuples("primes"));
}

}  // namespace
}  // namespace vecgame
