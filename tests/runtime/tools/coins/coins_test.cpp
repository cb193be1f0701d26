#include <algorithm>
#include <map>

#include <hwy/targets.h>
#include <vecgame/coins.hpp>
#include <vecgame/period.hpp>

#include "runtime/engines/search/value_search.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/naive.hpp"

using namespace vecgame;
using namespace vecgame::coins;

namespace {

Coins heads_of(unsigned board) {
  Coins heads;
  for (int coin = 1; board != 0; ++coin, board /= 2) {
    if (board % 2 == 1) heads.push_back(coin);
  }
  return heads;
}

}  // namespace

// From the tests of CGSuite, and OEIS A054016.
TEST_CASE("coin values match the published ones") {
  const std::map<std::string, std::vector<Value>> published{
      {"moebius", {1, 2, 4, 8, 16, 31, 32, 64, 103, 128, 171, 213, 256, 301, 342, 439}},
      {"triplets", {0, 0, 1, 2, 4, 7, 8, 11, 13, 14, 16, 19, 21, 22, 25, 26}},
      {"1-3C(5)", {1, 2, 4, 7, 8, 1, 2, 4, 7, 8, 1, 2, 4, 7, 8, 1}},
      {"turnips", {0, 0, 1, 0, 0, 1, 2, 2, 1, 0, 0, 1, 0, 0, 1, 2}},
      {"grunt", {0, 0, 0, 1, 0, 2, 1, 0, 2, 1, 0, 2, 1, 3, 2, 1}},
      {"sym", {1, 2, 4, 3, 6, 7, 8, 16, 18, 25, 32, 11, 64, 31, 128, 10}}};
  for (const auto& [game, expected] : published) {
    const std::vector<Value> values = coin_values(parse_rule(game), 16);
    CHECK(std::vector(values.begin() + 1, values.end()) == expected);
  }
}

TEST_CASE("long ladders match their closed forms") {
  for (const NamedRule& named : named_rules()) {
    if (named.closed_form == nullptr) continue;
    const std::vector<Value> values = coin_values(parse_rule(named.name), 3000);
    for (Value coin = 1; coin <= 3000; ++coin) REQUIRE(values[coin] == named.closed_form(coin));
  }
  CHECK(coin_values(parse_rule("motley"), 64).back() == Value{1} << 63);
}

TEST_CASE("for every kind of rule, values and winning moves agree with the definition") {
  std::mt19937 random(11);
  for (const std::string counts : {"1", "2", "1-3", "2-4", "1+", "3+", "1,4", "1,3+", "2-3,6",
                                   "1C,3", "3E,2-4S,3", "1+C,2F,1-3"}) {
    for (const char* letters :
         {"", "C", "C(4)", "E", "F", "S", "FS", "EF", "SC(6)", "EC(7)", "FC(5)", "CF"}) {
      INFO(counts << letters);
      const Rule rule = parse_rule(counts + letters);
      const std::vector<Value> values = coin_values(rule, 9);
      REQUIRE(audit(rule, values).mismatches() == 0);
      const Coins heads = heads_of(testing::pick(random, 1, 511));
      std::vector<Coins> expected;
      for (unsigned set = 1; set < 512; ++set) {
        const Coins turned = heads_of(set);
        if (rule.allows(turned) && std::ranges::count(heads, turned.back()) == 1 &&
            xor_of(after(heads, turned), values) == 0)
          expected.push_back(turned);
      }
      REQUIRE_THAT(winning_moves(rule, heads, values, 1000).moves,
                   Catch::Matchers::UnorderedEquals(expected));
    }
  }
}

// The rows are long enough for several blocks of a search, and for values that share a low byte.
TEST_CASE("long rows have the values that listing every move gives") {
  const std::map<std::string, int> lasts{
      {"3E", 700},  {"4FS", 700},    {"2-3E", 560},      {"1,3-8E", 150},  {"2-5FS", 300},
      {"3-5S", 50}, {"4SC(9)", 100}, {"2-7EF", 200},     {"2,4-6C", 300},  {"3+C", 80},
      {"2-4F", 40}, {"2+CF", 60},    {"2-4EC(20)", 200}, {"1-3,4E,5C", 50}};
  for (const auto& [code, last] : lasts) {
    const Rule rule = parse_rule(code);
    const std::vector<Value> values = coin_values(rule, last);
    for (const auto target : hwy::SupportedAndGeneratedTargets()) {
      hwy::SetSupportedTargetsForTest(target);
      CHECK(coin_values(rule, last) == values);
    }
    hwy::SetSupportedTargetsForTest(0);
    for (int coin = last; coin > 0; coin -= 1 + coin / 50) {
      std::vector<NimValue> options;
      for (const Coins& turned : legal_moves(rule, {coin}, 100'000).moves)
        options.push_back(static_cast<NimValue>(xor_of(turned, values) ^ values[coin]));
      CAPTURE(code, coin);
      REQUIRE(values[coin] == least_missing(options));
    }
  }
}

TEST_CASE("a limit keeps the coin values that were found") {
  const Rule rule = parse_rule("moidores");
  const FoundValues found = find_values(rule, max_coin, {.memory = 100'000});
  CHECK(found.obstacle.limit == Limit::memory);
  REQUIRE(found.values.size() > 16);
  CHECK(found.values == coin_values(rule, static_cast<int>(found.values.size()) - 1));
  CHECK_THROWS_AS(coin_values(parse_rule("motley"), 65), Error);
  CHECK_THROWS_AS(find_values(rule, max_coin + 1), Error);
}

TEST_CASE("coin letters belong to one element, and the last spacing counts") {
  CHECK(coin_values(parse_rule("1,3C"), 4) == coin_values(parse_rule("1C,3C"), 4));
  CHECK(parse_rule("2,4C").allows({1, 5}));
  CHECK_FALSE(parse_rule("2C,4").allows({1, 5}));
  CHECK(parse_rule("3CE") == parse_rule("3E"));
  CHECK(parse_rule("1+SFC") == parse_rule("1+CF"));
  for (const char* code : {"1,", "1C,", "C", "1X", "1C,E"})
    CHECK_THROWS_AS(parse_rule(code), Error);
}

TEST_CASE("the audit notices a move that raises the board") {
  CHECK(count_rising_moves({{}, {{1}}, {{1, 2}}, {{3}}}) == 0);
  // Coin 3 is a tail on two of the four boards with a head at coin 1.
  CHECK(count_rising_moves({{}, {{1, 3}}, {}, {}}) == 2);
}

TEST_CASE("the audit notices a wrong value") {
  std::vector<Value> values = coin_values(parse_rule("ruler"), 6);
  values[5] = 3;
  const Audit result = audit(parse_rule("ruler"), values);
  CHECK(result.wrong_boards == 32);
  CHECK(result.wrong_values == 1);
}

TEST_CASE("as tuples, every board of width 8 has the XOR of its coins as its nim-value") {
  for (const NamedRule& named : named_rules()) {
    const Rule rule = parse_rule(named.name);
    const Game game = as_tuples(rule, 8, 1);
    const std::vector<Value> values = coin_values(rule, 8);
    const auto position_of = [](std::uint64_t board) {
      Position position(16);
      for (int i = 0; i < 8; ++i) position[(board >> i) % 2 == 1 ? i : 8 + i] = 1;
      return position;
    };
    const auto value_at = value_search(game, Budget());
    for (unsigned board = 0; board < 256; ++board)
      REQUIRE(value_at(position_of(board)) == xor_of(heads_of(board), values));
  }
}

// From OEIS A389689 and A389690, and the family of Althofer and Bultermann.
TEST_CASE("periods match the published ones") {
  const auto periods_of = [](const std::vector<Tuple>& tuples) {
    const Period outcomes = period(Game({"heap"}, tuples));
    const Period values = period(Game({"heap"}, tuples), {PeriodMode::values});
    return std::vector{outcomes.period, outcomes.preperiod, values.period, values.preperiod};
  };
  using Numbers = std::vector<std::uint64_t>;
  CHECK(periods_of({{-1}, {-4}, {-10}}) == Numbers{11, 11, 11, 16});
  CHECK(periods_of({{-2}, {-8}, {-25}, {-33}}) == Numbers{675, 0, 675, 53});
  CHECK(periods_of({{-26}, {-104}, {-313}, {-417}}) == Numbers{1019643, 0, 1019643, 18173});
}
