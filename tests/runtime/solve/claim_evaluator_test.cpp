#include "runtime/solve/claim_evaluator.hpp"

#include <random>

#include <fmt/format.h>

#include "runtime/proof/automata/claim_automaton.hpp"
#include "runtime/solve/solve.hpp"
#include "tests/support/catch.hpp"

namespace vecgame {
namespace {

template <typename Item>
Item one_of(std::mt19937& random, std::initializer_list<Item> items) {
  return items.begin()[random() % items.size()];
}

std::string random_formula(std::mt19937& random, int depth) {
  if (depth == 0 || random() % 8 == 0) {
    if (random() % 3 != 0) return one_of(random, {"a", "b", "b", "c"});
    return one_of(random, {"0", "1", "2", "3", "7", "8", "100", "32767", "65537", "2^31", "2^64"});
  }
  const std::string x = random_formula(random, depth - 1);
  const std::string y = random_formula(random, depth - 1);
  switch (random() % 8) {
    case 0: return fmt::format("{}({}, {})", one_of(random, {"min", "max", "xor"}), x, y);
    case 1: return fmt::format("{}({})", one_of(random, {"popcount", "is_evil", "is_square"}), x);
    case 2: return fmt::format("({} {})", x, one_of(random, {"^ 2", "^ 3", "^ 0", "% 6", "/ 5"}));
    case 3: return fmt::format(fmt::runtime(one_of(random, {"(not {})", "is_power({}, 3)"})), x);
    case 4:
      return fmt::format("({} {} {})", x,
                         one_of(random, {"==", "!=", "<", "<=", ">", ">=", "and", "or"}), y);
    default: return fmt::format("({} {} {})", x, one_of(random, {'+', '+', '*', '-', '/', '%'}), y);
  }
}

// Walks the box in runs of any length. Returns how many positions the fast way answered.
std::size_t compare_truths(const std::string& text, const std::vector<Range>& ranges,
                           std::mt19937& random) {
  const Game game({"a", "b", "c"}, {});
  const Box box(game, ranges);
  const Claim claim(text, game.coordinates());
  const std::unique_ptr<ClaimEvaluator> truths = ClaimEvaluator::of(claim.formula(), box);
  std::size_t answered = 0;
  Position position = box.at(0);
  for (std::uint64_t done = 0; done < box.size();) {
    const auto length = static_cast<std::size_t>(std::min<std::uint64_t>(
        box.run_from(position), 1 + random() % ClaimEvaluator::longest_run / 16));
    ClaimEvaluator::Row row{};
    const bool fits = truths->along({position, box.axis(), length}, row);
    for (std::size_t i = 0; i < length; ++i, ++done, box.advance(position)) {
      if (!fits) continue;
      const std::optional<Word> plain = claim.formula().on_words(position);
      if (!plain || row[i] != (*plain != 0 ? 1 : 0))
        FAIL(fmt::format("{} at ({})", text, fmt::join(position, ", ")));
      ++answered;
    }
  }
  return answered;
}

TEST_CASE("a formula is true along a run where it is true at each position") {
  std::mt19937 random(14);
  const auto range = [&](std::int64_t count) {
    const auto last = one_of<std::int64_t>(
        random, {0, 0, 0, 181, 182, 16'383, 32'767, 32'768, 46'341, 2'147'483'647, 2'147'483'648});
    return Range{std::max<std::int64_t>(last - count + 1, 0), std::max(last, count - 1)};
  };
  std::size_t answered = 0;
  for (int round = 0; round < 2000; ++round) {
    // The ending shows a wrong value that is merely not 0.
    const std::string formula = random_formula(random, 1 + round % 4);
    const std::string text =
        formula + one_of(random, {"", " % 2", " % 3 == 1", " / 4 % 2", " > b"});
    answered += compare_truths(text, {range(round % 5 == 0 ? 1 : 6), range(50), range(1)}, random);
  }
  CHECK(answered > 400'000);
}

TEST_CASE("lanes divide exactly up to their greatest value") {
  std::mt19937 random(15);
  for (const std::int64_t top : {32'767, 2'147'483'647}) {
    for (const std::int64_t least : {std::int64_t{0}, top / 2 - 10, top / 3 - 10, top - 20}) {
      const Range divisors{least, least + 20};
      const Range dividends{top - 199, top};
      for (const char* text : {"b / a % 2", "b % a % 2", "b % a == 0"})
        CHECK(compare_truths(text, {divisors, dividends, {0, 0}}, random) == 4200);
      for (const char* text : {"a / b % 2", "a % b % 2", "a % b == 0"})
        CHECK(compare_truths(text, {dividends, divisors, {0, 0}}, random) == 4200);
    }
  }
}

TEST_CASE("verify finds one wrong position in a box, unless the filter hides it") {
  const Game king({"a", "b"}, {{-1, 0}, {0, -1}, {-1, -1}});
  const Question question = question_of(king, {{0, 4}, {0, 2100}}, {});
  for (const std::int64_t b : {0, 15, 16, 2047, 2048, 2100}) {
    const std::string wrong = fmt::format("(a % 2 or b % 2) != (a == 3 and b == {})", b);
    const auto statement = [&] { return Statement::of(Claim(wrong, king.coordinates())); };
    const auto where = [&](const std::string& filter) {
      return verify(question, statement().where(Claim(filter, king.coordinates())));
    };
    CHECK(verify(question, statement()).position == Position{3, b});
    CHECK(where(fmt::format("a + b == {}", 3 + b)).position == Position{3, b});
    CHECK(where(fmt::format("a + b != {}", 3 + b)).verdict == Verification::Verdict::holds);
    CHECK_FALSE(where("b > 2100 or a + b < 0").has_compared);
  }
}

TEST_CASE("an automaton is read along a run as it is at each number") {
  const auto [text, base] = GENERATE(table<std::string, int>(
      {{"is_odious(n) or n % 7 == 2", 2}, {"digit_sum(n, 10) % 4 == 0", 10}, {"n % 5 == 1", 13}}));
  const Claim claim(text);
  const Automaton set = where_true(claim, {base, 1}, Budget());
  const auto evaluator = ClaimEvaluator::of(set);
  ClaimEvaluator::Row row{};
  for (const std::int64_t first : Position{0, 2000, 9990, max_entry - 3000}) {
    REQUIRE(evaluator->along({Position{first}, 0, row.size()}, row));
    std::size_t wrong = 0;
    for (std::int64_t i = 0; i < std::ssize(row); ++i)
      wrong += (row[i] == 1) != claim.is_true_at(Position{first + i}, Budget()) ? 1 : 0;
    CHECK(wrong == 0);
  }
}

}  // namespace
}  // namespace vecgame
