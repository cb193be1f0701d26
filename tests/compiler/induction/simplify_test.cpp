#include "compiler/induction/simplify.hpp"

#include <array>

#include <fmt/format.h>

#include "compiler/export/solution/prose.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/naive.hpp"

using namespace vecgame;
using namespace vecgame::testing;

namespace {

const std::vector<std::string> definitions{"gap(x, y) = x - y", "odd(x) = x % 2 == 1",
                                           "next_odd(x) = odd(x + 1)",
                                           "fits(x, y) = exists a in 0..x: 2*a + 1 == y - a"};

// Subtractions, small constants and comparisons are common, since most rewritings are of those.
std::string random_formula(std::mt19937& random, int depth, std::vector<std::string> names) {
  const auto any = [&](const auto& choices) {
    return choices[static_cast<std::size_t>(pick(random, 0, static_cast<int>(choices.size()) - 1))];
  };
  if (depth == 0 || pick(random, 0, 7) == 0) {
    const auto constant = pick(random, 0, 3);
    return pick(random, 0, 2) == 0 ? std::to_string(constant) : any(names);
  }
  const std::string pattern = any(std::array{"({} + {})",
                                             "({} + {})",
                                             "({} - {})",
                                             "({} - {})",
                                             "(2 * {} + {})",
                                             "({} * {})",
                                             "({} / {})",
                                             "({} % {})",
                                             "(({} + {}) / 2)",
                                             "(({} - {}) % 2)",
                                             "({} == {})",
                                             "({} != {})",
                                             "({} < {})",
                                             "({} <= {})",
                                             "({} > {})",
                                             "({} >= {})",
                                             "({} and {})",
                                             "({} or {})",
                                             "({0} >= {1} and {0} - {1} > 1)",
                                             "({0} != {1} or {1} - {0})",
                                             "({0} <= {1} or {0} - {1} == 2)",
                                             "(not {} - {})",
                                             "min({}, {})",
                                             "max({}, {})",
                                             "xor({}, {})",
                                             "gap({}, {})",
                                             "fits(min({}, 4), {})",
                                             "next_odd({} + {})",
                                             "(({} + {}) ^ 1)",
                                             "exists",
                                             "forall",
                                             "sum"});
  const std::string left = random_formula(random, depth - 1, names);
  if (pattern.find('{') != std::string::npos)
    return fmt::format(fmt::runtime(pattern), left, random_formula(random, depth - 1, names));
  const std::string high = any(names);
  names.push_back(fmt::format("i{}", depth));
  return fmt::format("({} {} in {}..{}: {})", pattern, names.back(), left, high,
                     random_formula(random, depth - 1, names));
}

// Whether the term says, at each small point of the ranges, what the claim says after the delta.
bool says_the_same(const Term& term, const Claim& claim, const RegisterRanges& ranges,
                   const Delta& delta) {
  const Claim written = claim_of(term, 2);
  for (auto a = ranges[0].first; a <= ranges[0].last.value_or(6); ++a) {
    for (auto b = ranges[1].first; b <= ranges[1].last.value_or(6); ++b) {
      if (written.is_true_at(Position{a, b}, Budget()) !=
          claim.is_true_at(Position{a + delta[0], b + delta[1]}, Budget()))
        return false;
    }
  }
  return true;
}

std::string in_words(const std::string& text, const RegisterRanges& ranges = RegisterRanges(2)) {
  const Claim claim(text, {"a", "b"}, "lemma", definitions);
  return condition_in_prose(simplified(condition_of(claim, 2, 2), ranges, Budget()), {"a", "b"});
}

}  // namespace

TEST_CASE("a simplified formula says what the claim says") {
  std::mt19937 random(24);
  int caught = 0;
  for (int round = 0; round < 2500; ++round) {
    const std::string text =
        fmt::format("{} % 3 == 1", random_formula(random, 1 + round % 3, {"a", "b"}));
    RegisterRanges ranges(2);
    Delta delta(2);
    for (std::size_t i = 0; i < 2; ++i) {
      ranges[i].first = pick(random, 0, 2);
      if (pick(random, 0, 2) == 0) ranges[i].last = ranges[i].first + pick(random, 0, 2);
      delta[i] = pick(random, -static_cast<int>(ranges[i].first), 1);
    }
    CAPTURE(text, ranges[0].first, ranges[1].first, delta);
    const Claim claim(text, {"a", "b"}, "lemma", definitions);
    const Term term =
        substituted(simplified(condition_of(claim, 2, 2), RegisterRanges(2), Budget()),
                    {register_term(0, delta[0]), register_term(1, delta[1])}, 2);
    const Term simple = simplified(term, ranges, Budget());
    REQUIRE(says_the_same(simple, claim, ranges, delta));
    REQUIRE(says_the_same(unfolded(term, Unfolding::all, ranges, Budget()), claim, ranges, delta));
    // What holds only in the ranges is a wrong simplification outside them.
    if (delta == Delta(2) && !says_the_same(simple, claim, RegisterRanges(2), delta)) ++caught;
  }
  CHECK(caught > 20);
}

TEST_CASE("formulas are written as a person would write them") {
  CHECK(in_words("is_square(a - 1 + 2*0)", {{1}, {0}}) == "$a − 1$ is a square");
  CHECK(in_words("is_square(a - 1)") == "$max(a − 1, 0)$ is a square");
  CHECK(in_words("is_pow2(a - 1)") == "$a − 1$ is a power of two");
  CHECK(in_words("a > b and odd(a - b - 1)") == "$a > b$ and $`odd`(a − b − 1)$ holds");
  CHECK(in_words("not (a + 3 < b + 2 or 2*b == 1)") == "$a + 1 ≥ b$");
  CHECK(in_words("a - b == 0 and (2*a + 1) / 2 < 2^40") == "$a ≤ b$ and $a < 2^{40}$");
  CHECK(in_words("not forall d in 2..a: a % (d*d) != 0") ==
        "there is an integer $d$ with $2 ≤ d ≤ a$ such that $a mod d² = 0$");
  CHECK(in_words("(sum d in 1..a: d * (a % d == 0)) == digit_sum(gcd(a, b), 10)") ==
        "$∑{⟦1 ≤ d ≤ a⟧} d · [⟪$a mod d = 0$⟫] = s_{10}(gcd(a, b))$");
}
