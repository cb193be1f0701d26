#include "runtime/proof/automata/claim_automaton.hpp"

#include <array>
#include <random>
#include <set>

#include <fmt/format.h>

#include "runtime/proof/automata/number_sets.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/random_claim.hpp"

namespace vecgame {
namespace {

class RandomClaims {
 public:
  RandomClaims(unsigned seed, std::size_t tracks, int base)
      : random_(seed), tracks_(tracks), root_(*root_of(base)) {}

  std::string test(int depth) {
    const std::string one = term(depth);
    switch (below(depth == 0 ? 4 : 8)) {
      case 0: return fmt::format("is_power({}, {})", one, below(2) == 0 ? root_ : root_ * root_);
      case 1:
        if (root_ == 2) return count_test(one);
        [[fallthrough]];
      default: return compared(one, term(depth));
      case 6: return fmt::format("(not {} or {})", one, test(depth - 1));
      case 7: return fmt::format("({} and {})", one, test(depth - 1));
    }
  }

 private:
  unsigned below(std::size_t limit) { return static_cast<unsigned>(random_() % limit); }

  std::string compared(const std::string& one, const std::string& other) {
    constexpr std::array signs{"==", "!=", "<", "<=", ">", ">="};
    return fmt::format("({} {} {})", one, signs[below(signs.size())], other);
  }

  std::string count_test(const std::string& operand) {
    constexpr std::array shapes{"{0}",           "{0} % 3",           "({0} - {1}) % 2",
                                "{1} - {0}",     "{0} / 2 % 2",       "max({0}, {1}) % 2",
                                "min({0}, {1})", "({0} * 2 + a) % 3", "{0} + popcount(a)"};
    const std::string count = fmt::format("popcount({})", operand);
    const unsigned constant = below(4);
    const std::string shape =
        fmt::format(fmt::runtime(shapes[below(shapes.size())]), count, constant);
    return compared(shape, std::to_string(below(4)));
  }

  std::string term(int depth) {
    if (depth == 0)
      return below(4) == 0 ? std::to_string(below(7)) : std::string(1, "abc"[below(tracks_)]);
    constexpr std::array shapes{"({0} + {1})",  "({0} - {1})", "min({0}, {1})", "max({0}, {1})",
                                "({0} / {2})",  "({0} % {2})", "({0} * {2})",   "({2} * {0})",
                                "({3} * {0})",  "({0} / {3})", "{3}",           "{0}",
                                "xor({0}, {1})"};
    const std::string one = term(depth - 1);
    const std::string other = term(depth - 1);
    const unsigned constant = below(5);
    const std::string truth = test(depth - 1);
    const unsigned shape = below(shapes.size() - (root_ == 2 ? 0 : 1));
    return fmt::format(fmt::runtime(shapes[shape]), one, other, constant, truth);
  }

  std::mt19937 random_;
  std::size_t tracks_;
  int root_;
};

// Small numbers, long ones with few digits that are not 0, and long ones at random.
BigInt sample_number(std::mt19937& random, int base, int round) {
  BigInt number = random() % 12;
  if (round % 3 == 0) return number;
  for (std::size_t digits = random() % (round % 2 == 0 ? 8 : 80); digits > 0; --digits) {
    number *= base;
    if (round % 3 == 2 || random() % 30 == 0) number += random() % base;
  }
  return number;
}

void check_against_evaluator(const std::string& text, std::size_t tracks, int base) {
  CAPTURE(text, tracks, base);
  const Claim claim(text, {"a", "b", "c"});
  std::vector<std::size_t> counters{0, 1, 2};
  counters.resize(tracks);
  const Budget budget;
  const Automaton automaton = claim_automaton(claim, counters, base, budget);
  bool ignores_leading_zeros = true;
  for (AutomatonState state = 0; state < automaton.size(); ++state) {
    ignores_leading_zeros &=
        automaton.accepting[state] == automaton.accepting[automaton.next[state][0]];
  }
  REQUIRE(ignores_leading_zeros);
  std::mt19937 random(base);
  for (int round = 0; round < 120; ++round) {
    std::vector<BigInt> position;
    while (position.size() < tracks) position.push_back(sample_number(random, base, round));
    if (automaton.accepts(position) == (claim.formula().on_big_ints(position, budget) != 0))
      continue;
    CAPTURE(position);
    FAIL("the automaton and the evaluator differ");
  }
}

TEST_CASE("claim automata agree with the evaluator on random nested claims") {
  for (const auto& [tracks, base] : std::vector<std::pair<std::size_t, int>>{
           {1, 2}, {2, 2}, {3, 2}, {1, 3}, {2, 3}, {3, 3}, {1, 4}, {2, 4}, {1, 6}}) {
    for (unsigned seed = 0; seed < 25; ++seed) {
      RandomClaims claims(seed * 100 + 10 * static_cast<unsigned>(tracks) + base, tracks, base);
      check_against_evaluator(claims.test(seed % 2 == 0 ? 1 : 2), tracks, base);
    }
  }
}

TEST_CASE("claim automata take whatever has finitely many cases") {
  for (const char* text :
       {"1 + a % 2 == 2", "a != 2^40", "popcount(a) == 2", "popcount(a) * popcount(b) == 4",
        "is_prime(a % 30)", "(a % 3)^2 + 2^(b % 4) == 5", "a % (b % 4) == 1", "is_power(a, b % 3)",
        "min(popcount(a), 3) == b", "popcount(a % 8) == b", "popcount(a) > b % 5",
        "popcount(a) % 3 == popcount(b) % 3", "is_evil(a) + is_odious(b) + is_pow2(a + b) == 2",
        "a % 22 == b % 7", "a / 100 == b", "a * c + c^2 == b"})
    check_against_evaluator(text, 2, 2);
}

TEST_CASE("claim automata take sums of digits, gcd and short sums") {
  for (const char* text :
       {"digit_sum(a, 4) % 3 == 1", "digit_sum(a, 8) < 9", "digit_sum(a + b, 2) == 3",
        "digit_sum(a, 1) == b", "digit_sum(a % 100, 16) == b", "gcd(a, 12) == 4",
        "gcd(360, a) > 20", "gcd(a, 6) == b", "gcd(a, 0) == b", "gcd(a, b % 4) == 2",
        "gcd(popcount(a), 6) == 2", "(sum k in 1..6: a % k == 0) == 3",
        "(sum k in a % 3..b % 5: k * k + a) % 4 == 1", "(sum k in 0..2: popcount(a + k)) % 3 == 0",
        "exists k in 0..9: a == k * k", "exists k in 3..90: a == 2^k + b",
        "forall k in 2..5: a % k != 0", "is_pow2(2^70 * a + 2^69 * b)"}) {
    check_against_evaluator(text, 2, 2);
    check_against_evaluator(text, 2, 4);
  }
  check_against_evaluator("digit_sum(a, 10) % 4 == 0 and digit_sum(a, 100) % 2 == 1", 1, 10);
}

TEST_CASE("a quantifier's automaton is that of the same set written without it") {
  const auto [quantified, plain] = GENERATE(table<std::string, std::string>({
      {"exists k in 0..a: a == 3 * k + b", "a >= b and (a - b) % 3 == 0"},
      {"forall k in a..b: k % 4 != 1", "a > b or (a + 2) / 4 == (b + 3) / 4"},
      {"exists x in 0..a, y in 0..a: a == 3 * x + 5 * y", "a > 7 or a % 3 == 0 or a == 5"},
      {"exists k in 0..a: a == 2^k + 1", "is_pow2(a - 1)"},
      {"exists j in 0..a, k in 0..a: a == 2^j + 2^k", "a > 1 and popcount(a) <= 2"},
      {"forall k in 2..a: a != 4^k", "a < 16 or not is_power(a, 4)"},
  }));
  CAPTURE(quantified);
  const auto automaton = [](const std::string& text) {
    return where_true(Claim(text, {"a", "b"}), {2, 2}, Budget());
  };
  CHECK(is_empty(combine(automaton(quantified), automaton(plain), std::not_equal_to{}, Budget()),
                 Budget()));
}

TEST_CASE("claim automata agree with random claims that have quantifiers and definitions") {
  int expressed = 0;
  for (unsigned seed = 0; seed < 150; ++seed) {
    const auto [text, is_true] = testing::random_claim(seed, true);
    INFO(text);
    const Claim claim(text);
    try {
      const Automaton automaton = where_true(claim, {bases_for(claim).front(), 1}, Budget());
      for (std::int64_t n = 0; n < 40; n += 1 + n / 10)
        REQUIRE(automaton.accepts({n}) == is_true(n));
      ++expressed;
    } catch (const OutOfReach&) {
      continue;
    }
  }
  CHECK(expressed > 120);
}

TEST_CASE("claim automata name what they cannot express") {
  const auto refuses = [](const char* text, int base, const char* reason) {
    CAPTURE(text);
    try {
      claim_automaton(Claim(text, {"a", "b"}), {0, 1}, base, Budget());
      FAIL("the claim was taken");
    } catch (const OutOfReach& failure) {
      CHECK(::contains(failure.what(), reason));
    }
  };
  refuses("a * b == 6", 2, "multiplies two unknowns");
  refuses("a % b == 0", 2, "divides by an unknown");
  refuses("popcount(a) == popcount(b)", 2, "popcount, except against a constant");
  refuses("popcount(a) - popcount(b) == 1", 2, "popcount, except against a constant");
  refuses("gcd(a, b) == 1", 2, "the gcd of two unknowns");
  refuses("digit_sum(a, 10) == b", 10, "digit_sum, except against a constant");
  refuses("digit_sum(a, 10) == 4", 2, "in base 2 adds the digits of base 10");
  refuses("(sum k in 0..a: k) == b", 2, "adds up more than 256 terms");
  refuses("exists k in 0..b: a == 2^k", 2, "compares an exponent with an unknown");
  refuses("exists k in 0..a: a == 2^k + k", 2, "k that occurs in no other way");
  refuses("xor(a, b) == 0", 3, "in base 3 expresses xor");
  refuses("is_pow2(a) or is_power(b, 9)", 2, "base 2, for is_pow2, and base 3, for is_power");
}

// How many different languages the reachable states have, by all words of up to `length` letters.
std::size_t count_languages(const Automaton& automaton, std::size_t length) {
  std::vector<std::vector<bool>> languages(automaton.size());
  std::set<AutomatonState> reachable{0};
  for (std::size_t round = 0; round <= length; ++round) {
    const auto shorter = languages;
    for (AutomatonState state = 0; state < automaton.size(); ++state) {
      languages[state] = {automaton.accepting[state]};
      for (const AutomatonState next : automaton.next[state]) {
        languages[state].insert(languages[state].end(), shorter[next].begin(), shorter[next].end());
        if (reachable.contains(state)) reachable.insert(next);
      }
    }
  }
  std::set<std::vector<bool>> different;
  for (const AutomatonState state : reachable) different.insert(languages[state]);
  return different.size();
}

TEST_CASE("a minimised automaton has one state for each language") {
  std::mt19937 random(1);
  const Budget budget;
  for (int round = 0; round < 300; ++round) {
    const std::size_t size = 1 + random() % 9;
    Automaton automaton;
    while (automaton.size() < size) {
      automaton.accepting.push_back(random() % 4 == 0);
      for (AutomatonState& next : automaton.next.emplace_back(2))
        next = static_cast<AutomatonState>(random() % size);
    }
    const Automaton least = minimise(automaton, budget);
    CHECK(least.size() == count_languages(automaton, size));
    CHECK(is_empty(combine(least, automaton, std::not_equal_to{}, budget), budget));
  }
}

TEST_CASE("claim automata have bases that the claim suggests") {
  CHECK(bases_for(Claim("is_power(n, 9)")) == std::vector{3});
  CHECK(bases_for(Claim("n % 3 == 0 and popcount(n) == 2")) == std::vector{2});
  CHECK(bases_for(Claim("n % 100 == 7")) == std::vector{10, 2});
  CHECK(bases_for(Claim("n % 118 == 7")) == std::vector{2});
  CHECK(bases_for(Claim("is_power(n, 17) or n > 5")) == std::vector{2});
}

}  // namespace
}  // namespace vecgame
