#include "runtime/claim/print.hpp"

#include <array>
#include <random>

#include <vecgame/game.hpp>

#include "runtime/claim/claim.hpp"
#include "tests/support/catch.hpp"

namespace vecgame {
namespace {

// Every operation is in brackets, so the text says what the tree is whatever the precedence.
std::string bracketed_claim(std::mt19937& random, int depth) {
  constexpr std::array signs{
      "+", "-", "*", "/", "%", "==", "!=", "<=", "<", ">=", ">", "or", "and", "&&"};
  if (depth == 0) return random() % 2 == 0 ? "n" : std::to_string(random() % 4);
  const auto operand = [&] { return bracketed_claim(random, static_cast<int>(random() % depth)); };
  const std::string left = operand();
  switch (random() % 8) {
    case 0: return "(not " + left + ")";
    case 1: return "(" + left + "^(" + operand() + "%3))";
    case 2: return "is_odious(" + left + ")";
    default: break;
  }
  const std::string sign = signs[random() % signs.size()];
  return "(" + left + " " + sign + " " + operand() + ")";
}

TEST_CASE("a claim is shown on one line, with every comparison that it implies") {
  const auto [written, shown] = GENERATE(table<std::string, std::string>({
      {"n%2", "n % 2 != 0"},
      {"is_pow2( n )\r\n\t", "is_pow2(n)"},
      {"!n&&popcount(n)||TRUE", "(not (n != 0) and popcount(n) != 0) or true"},
      {"((n))-(1-n)-2 == 2^(n+1)", "n - (1 - n) - 2 == 2^(n + 1)"},
      {"(n<3)+1", "(n < 3) + 1 != 0"},
      {"n >\r", "n >\uFFFD"},
  }));
  CHECK(claim_text(written) == shown);
}

TEST_CASE("a claim as it is shown means the same, and is shown as itself") {
  std::mt19937 random(7);
  for (int round = 0; round < 2000; ++round) {
    const Claim written(bracketed_claim(random, 5));
    const Claim shown(claim_text(written.text()));
    CAPTURE(written.text(), shown.text());
    CHECK(claim_text(shown.text()) == shown.text());
    for (std::int64_t n = 0; n < 6; ++n)
      REQUIRE(shown.is_true_at(Position{n}, Budget()) == written.is_true_at(Position{n}, Budget()));
  }
}

}  // namespace
}  // namespace vecgame
