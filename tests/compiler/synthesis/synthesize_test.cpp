#include <vecgame/prove.hpp>
#include <vecgame/synthesize.hpp>

#include "tests/support/catch.hpp"
#include "tests/support/programs.hpp"
#include "tests/support/random_claim.hpp"

namespace vecgame {
namespace {

std::string outcomes_claimed(const testing::RandomClaim& claim, Range inputs) {
  std::string letters;
  for (std::int64_t n = inputs.first; n <= inputs.last; ++n)
    letters += claim.is_true(n) ? 'W' : 'L';
  return letters;
}

TEST_CASE("the games made from random claims agree with them") {
  const bool linear = GENERATE(true, false);
  constexpr Range inputs{1, 7};
  int structured = 0;
  for (unsigned seed = 1000; seed < 1050; ++seed) {
    testing::RandomClaim claim = testing::random_claim(seed, linear);
    // No automaton expresses this, and it is true of every input here.
    if (!linear) claim.text += " and not is_square(n + 1000)";
    const auto [text, why_structured] = synthesize({.claim = {claim.text}});
    INFO(text);
    const Program program(text);
    CHECK(program.warnings().empty());
    const std::string expected = outcomes_claimed(claim, inputs);
    REQUIRE(testing::interpreted(program, inputs, {}).outcomes == expected);
    REQUIRE(solve(compile(program), inputs, {.threads = 1}).outcomes == expected);
    structured += why_structured.empty() ? 0 : 1;
  }
  CHECK((linear ? structured < 10 : structured == 50));
}

TEST_CASE("a game made from a random claim proves that claim, and no other") {
  int proved = 0;
  for (unsigned seed = 2000; seed < 2012; ++seed) {
    const testing::RandomClaim claim = testing::random_claim(seed, true);
    const auto [text, why_structured] = synthesize({.claim = {claim.text}});
    if (!why_structured.empty()) continue;
    INFO(text);
    const Game game = compile(Program(text));
    REQUIRE(prove(game, game.expect).verdict == Proof::Verdict::proved);
    const Proof other = prove(game, "(not (" + game.expect + ")) == (n == 10^9)");
    REQUIRE(other.verdict == Proof::Verdict::fails);
    CHECK(other.counterexample == "1000000000");
    ++proved;
  }
  CHECK(proved >= 8);
}

TEST_CASE("a synthesized program keeps the claim's names apart from its own words") {
  const std::string claim = GENERATE(
      "define wanted(x) = is_odious(x); define after_1(x) = x + 1; wanted(after_1(n))",
      "define main(let, if) = sum for in 1..let: for * if; is_prime(main(n, 1) + 1)",
      "exists first in 1..n, n' in first..n, n in n'..5: first * n' == n + 1",
      "define side(n) = exists side in 2..n: side * side == n; side(n + 2) or not side(n - 1)",
      "exists a in 0..n, b in 0..n: 2^a * 3^b - 2 == n", "exists k in 0..n: (n % 3)^k > n");
  CAPTURE(claim);
  const Program program(synthesize({.claim = {claim}}).program);
  CHECK(verify(compile(program), compile(program).expect, {1, 14}).verdict ==
        Verification::Verdict::holds);
}

}  // namespace
}  // namespace vecgame
