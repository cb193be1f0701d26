#include "runtime/claim/claim.hpp"

#include <fmt/format.h>
#include <vecgame/game.hpp>

#include "runtime/claim/builtins.hpp"
#include "runtime/claim/print.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/programs.hpp"
#include "tests/support/random_claim.hpp"

namespace vecgame {
namespace {

std::string value_of(std::string_view text) {
  return evaluate_constant(text, "--n").str();
}

std::string error_of(const std::string& text) {
  return testing::error_headlines([&] { Claim(text).is_true_at(Position{1}, Budget()); });
}

std::vector<int> members(std::string_view text, int last) {
  const Claim claim(text);
  std::vector<int> found;
  for (int n = 0; n <= last; ++n) {
    if (claim.is_true_at(Position{n}, Budget())) found.push_back(n);
  }
  return found;
}

std::string repeat(std::string_view text, int count) {
  std::string all;
  while (count-- > 0) all += text;
  return all;
}

TEST_CASE("expressions have Python's precedence and total arithmetic") {
  const auto [text, value] = GENERATE(
      table<std::string, std::string>({{"1 + 2 * 3", "7"},
                                       {"2 ^ 3 ^ 2", "512"},
                                       {"2 * 3 ^ 2", "18"},
                                       {"10 - 3 - 2", "5"},
                                       {"3 − 5", "0"},
                                       {"7 / 0", "0"},
                                       {"7 % 0", "7"},
                                       {"0 ^ 0", "1"},
                                       {"010", "10"},
                                       {"1_000_000", "1000000"},
                                       {"not 1 == 2", "1"},
                                       {"1 or 1 and 0", "1"},
                                       {"2 && 3", "1"},
                                       {"!TRUE || false", "0"},
                                       {"(1 <= 1) + (1 >= 2) + (1 != 2) + (1 < 1) + (2 > 1)", "3"},
                                       {"0 and 9^9^9", "0"},
                                       {"1 ^ 10^30", "1"},
                                       {"2^64", "18446744073709551616"}}));
  CAPTURE(text);
  CHECK(value_of(text) == value);
  CHECK(Claim("(" + text + ") == " + value).is_true_at(Position{0}, Budget()));
}

TEST_CASE("predicates list the known sequences") {
  using List = std::vector<int>;
  CHECK(members("is_pow2(n)", 40) == List{1, 2, 4, 8, 16, 32});
  CHECK(members("is_power(n, 3)", 100) == List{1, 3, 9, 27, 81});
  CHECK(members("is_power(n, 1)", 9) == List{1});
  CHECK(members("is_power(n, 0)", 9) == List{0, 1});
  CHECK(members("is_prime(n)", 30) == List{2, 3, 5, 7, 11, 13, 17, 19, 23, 29});
  CHECK(members("is_prime(n)", 10'000).size() == 1229);
  CHECK(members("is_square(n)", 40) == List{0, 1, 4, 9, 16, 25, 36});
  CHECK(members("is_triangular(n)", 30) == List{0, 1, 3, 6, 10, 15, 21, 28});
  CHECK(members("xor(n, 5) < 4", 20) == List{4, 5, 6, 7});
  CHECK(members("min(n, 4) == max(n, 2)", 20) == List{2, 3, 4});
  CHECK(members("is_perfect(n)", 9000) == List{6, 28, 496, 8128});
  CHECK(members("is_fibonacci(n)", 60) == List{0, 1, 2, 3, 5, 8, 13, 21, 34, 55});
  CHECK(members("is_odious(n)", 14) == List{1, 2, 4, 7, 8, 11, 13, 14});
  CHECK(members("is_evil(n)", 15) == List{0, 3, 5, 6, 9, 10, 12, 15});
  CHECK(members("popcount(n) == 3", 14) == List{7, 11, 13, 14});
}

TEST_CASE("claims stay exact around and beyond 64 bits") {
  const std::string text =
      GENERATE("is_prime(2^61 - 1)", "is_prime(2^127 - 1)", "not is_prime(2^67 - 1)",
               "is_prime(18446744073709551557)", "not is_prime(3825123056546413051)",
               "is_perfect(2^88 * (2^89 - 1))", "not is_perfect(2^10 * (2^11 - 1))",
               "is_fibonacci(12200160415121876738)", "is_fibonacci(354224848179261915075)",
               "is_square(4294967295^2)", "not is_square(4294967295^2 + 1)", "2^63 + 2^63 > 0",
               "2^32 * 2^32 > 0", "is_power(3^100, 9)", "is_triangular(2^31 * (2^32 + 1))",
               "not is_triangular(2^61 + 1)", "is_triangular(10^30 * (10^30 + 1) / 2)",
               "xor(2^70 + 5, 2^70 + 3) == 6", "min(2^70, 3) + max(2^70, 3) == 2^70 + 3");
  CAPTURE(text);
  CHECK(Claim(text).is_true_at(Position{1}, Budget()));
  CHECK(Claim("is_pow2(n * 2^200)").is_true_at(Position{1}, Budget()));
}

TEST_CASE("both forms of each built-in function agree") {
  for (const Builtin& function : builtins()) {
    for (Word x = 0; x < 600; ++x) {
      for (const Word value : {x, ~x}) {
        CAPTURE(function.name, value);
        Word result = value;
        function.on_words({&result, 1}, std::array<Word, 1>{3});
        REQUIRE(result == function.on_big_ints(value, 3, Budget()));
      }
    }
  }
}

TEST_CASE("a claim reads coordinates by name") {
  const std::vector<std::int64_t> position{3, 5};
  CHECK(Claim("n == 3 and a == 3 and b' == 5", {"a", "b'"}).is_true_at(position, Budget()));
  CHECK(Claim("n == 5", {"a", "n"}).is_true_at(position, Budget()));
  CHECK(Claim("max(min, xor) == 5", {"min", "xor"}).is_true_at(position, Budget()));
  CHECK(Claim("b == 0", {"a", "b"}).is_true_at(Position{7}, Budget()));
}

TEST_CASE("a closed part of a claim can be evaluated") {
  const Claim claim("n % (2 + 3)");
  CHECK_FALSE(claim.formula().variables().empty());
  CHECK(claim.formula().operands()[1].variables().empty());
  CHECK(evaluate_constant(claim.expression().operands[1], Budget()) == 5);
}

TEST_CASE("mistakes in a claim are located and named") {
  CHECK(error_of("is_prim(m)") ==
        "expect:1:1: error: unknown function 'is_prim'; did you mean 'is_prime'?\n"
        "expect:1:9: error: unknown name 'm'; the input is called 'n'");
  CHECK(error_of("is_power(n)") == "expect:1:1: error: 'is_power' takes 2 arguments, not 1");
  CHECK(error_of("n +") == "expect:1:4: error: expected a value, found the end of the line");
  CHECK(error_of("n * -1") == "expect:1:5: error: expected a value, found '-'");
  CHECK(error_of("n = 1") == "expect:1:3: error: expected '==', found '='");
  CHECK(error_of("1 < n < 3") ==
        "expect:1:7: error: comparisons cannot be chained; join them with 'and'");
  CHECK(testing::error_headlines([] { value_of("n"); }) ==
        "--n:1:1: error: unknown name 'n'; only numbers are allowed here");
}

TEST_CASE("a claim refuses to overflow or to guess") {
  CHECK(contains(error_of(repeat("(", 100'000)), "nested more than 100 deep"));
  CHECK(contains(error_of(repeat("not ", 100'000) + "1"), "nested more than 100 deep"));
  CHECK(contains(error_of(repeat("1^", 100'000) + "1"), "nested more than 100 deep"));
  CHECK(contains(error_of(repeat("1+", 100'000) + "1"), "more than 1000 operations deep"));
  CHECK(contains(error_of("9^9^9"), "beyond the limit of 65536 bits"));
  CHECK(contains(error_of("is_prime(2^64 + 13)"), "cannot be certain"));
  CHECK(contains(error_of("is_perfect(10^1501 + 1)"), "cannot be certain"));
}

TEST_CASE("a claim has the same values in machine words as in long numbers") {
  const std::string text = GENERATE("(a + 2*b) % 7 - b / 3", "not a < b or b == 9 and a != 4",
                                    "popcount(b ^ 2) * is_power(b, a)",
                                    "is_prime(a * b + 1) + is_square(b) + is_fibonacci(b) + "
                                    "is_perfect(b) + is_pow2(b) + is_evil(b)",
                                    "a / (b - 5) + a % (b - 5) >= b");
  const Claim claim(text, {"a", "b"});
  for (int b = 0; b < 200; ++b) {
    const std::vector<BigInt> position{3, b};
    REQUIRE(claim.formula().on_big_ints(position, Budget()) ==
            claim.formula().on_words(Position{3, b}).value());
  }
  CHECK_FALSE(Claim("a ^ b", {"a", "b"}).formula().on_words(Position{3, 199}));
}

TEST_CASE("quantifiers, digit_sum and gcd give the well-known sequences") {
  using List = std::vector<int>;
  CHECK(members("exists a in 0..n, b in 0..a: a*a + b*b == n", 20) ==
        List{0, 1, 2, 4, 5, 8, 9, 10, 13, 16, 17, 18, 20});
  CHECK(members("n > 0 and forall d in 2..n: n % (d*d) != 0", 20) ==
        List{1, 2, 3, 5, 6, 7, 10, 11, 13, 14, 15, 17, 19});
  CHECK(members("n > 0 and (sum d in 1..n-1: d * (n % d == 0)) == n", 500) == List{6, 28, 496});
  CHECK(members("digit_sum(n, 10) == 4", 130) == List{4, 13, 22, 31, 40, 103, 112, 121, 130});
  CHECK(members("gcd(n, 6) == 1", 20) == List{1, 5, 7, 11, 13, 17, 19});
}

TEST_CASE("a quantifier's range may be empty, or lie at the end of the machine words") {
  CHECK(value_of("exists k in 3..2: true") == "0");
  CHECK(value_of("forall k in 3..2: false") == "1");
  CHECK(value_of("1 + sum k in 1..3: k == 2") == "2");
  for (const char* text :
       {"(sum k in 2^64 - 3..2^64 - 2: 1) == 2", "(sum k in 1..3: 2^63) == 3 * 2^63",
        "(sum k in 18446744073709551613..18446744073709551615: 1) == 3",
        "exists k in 0..200: k > 70 and 2^k % 7 == 4", "forall k in 0..9: k < 100 or 9^9^9 > k"}) {
    CAPTURE(text);
    CHECK(Claim(text).is_true_at(Position{1}, Budget()));
  }
  const Budget spent = Budget().with_at_most_time(std::chrono::milliseconds(1));
  CHECK_THROWS_AS(Claim("exists k in 0..10^18: k < 0").is_true_at(Position{1}, spent), OutOfReach);
}

TEST_CASE("the new words of claims are still free as names") {
  const std::vector<std::string> names{"sum", "exists", "forall", "define", "in", "gcd"};
  CHECK(Claim("define + sum + exists == 3 and forall and in or gcd", names)
            .is_true_at(Position{1, 2, 1, 0, 1}, Budget()));
  CHECK(Claim("sum and in", names).is_true_at(Position{1, 0, 0, 0, 1}, Budget()));
}

TEST_CASE("mistakes in quantifiers and definitions are located and named") {
  const auto [text, message] = GENERATE(table<std::string, std::string>({
      {"exists k: k == n", "1:9: error: expected 'in' and a range, as in `k in 0..n`, found ':'"},
      {"exists k in 0..k: true", "1:16: error: unknown name 'k'; the input is called 'n'"},
      {"exists true in 0..n: 1", "1:8: error: expected a name, found 'true'"},
      {"sum(n)", "1:1: error: 'sum' is no function; write `sum k in 1..n: ...`"},
      {"define f(x) = x + n; f(n)",
       "1:19: error: unknown name 'n'; a definition sees only its parameters"},
      {"define f(x) = f(x); f(n)", "1:15: error: 'f' cannot call itself; use a quantifier"},
      {"define f(x) = 1; f(n, n)", "1:18: error: 'f' takes 1 argument, not 2"},
      {"define f(x) = 1; f(m)", "1:20: error: unknown name 'm'; the input is called 'n'"},
      {"define f(x, x) = 1; true", "1:8: error: two parameters are named 'x'"},
      {"define f(2) = 1; true", "1:10: error: a parameter must be a name, as in `f(x) = 2 * x`"},
      {"define gcd(x) = 1; true", "1:8: error: 'gcd' is built in; choose another name"},
      {"define f(x) = 1; define f(y) = 2; true", "1:25: error: 'f' is defined already"},
  }));
  CHECK(error_of(text) == "expect:" + message);
}

TEST_CASE("definitions that double at each step are refused") {
  std::string wide = "define f0(x) = x + x;";
  std::string deep = "define f0(x) = x + 1;";
  for (int i = 1; i <= 40; ++i) {
    wide += fmt::format("define f{}(x) = f{}(x) + f{}(x);", i, i - 1, i - 1);
    deep += fmt::format("define f{}(x) = f{}(f{}(x));", i, i - 1, i - 1);
  }
  CHECK(contains(error_of(wide + "f40(n)"), "more than 100000 operations"));
  CHECK(contains(error_of(deep + "f40(n)"), "more than 1000 operations on one path"));
}

TEST_CASE("random claims have their values in words, in long numbers, and as they are shown") {
  for (unsigned seed = 0; seed < 300; ++seed) {
    const auto [text, is_true] = testing::random_claim(seed, false);
    INFO(text);
    const Claim claim(text);
    const Claim shown(claim_text(text));
    for (const std::int64_t n : {0, 1, 2, 3, 6, 11, 35}) {
      const bool expected = is_true(n);
      REQUIRE(claim.is_true_at(Position{n}, Budget()) == expected);
      REQUIRE(shown.is_true_at(Position{n}, Budget()) == expected);
      REQUIRE((claim.formula().on_big_ints(std::vector<BigInt>{n}, Budget()) != 0) == expected);
    }
  }
}

}  // namespace
}  // namespace vecgame
