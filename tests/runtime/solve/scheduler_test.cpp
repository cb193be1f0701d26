// Turns are made so short here that every engine is interrupted, at any point of its work.
#include "runtime/solve/scheduler.hpp"

#include <vecgame/nim.hpp>

#include "runtime/solve/solve.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/naive.hpp"
#include "tests/support/programs.hpp"
#include "tests/support/random_program.hpp"

namespace vecgame {
namespace {

using namespace testing;

Question hurried(const Game& game, const Box& box, std::mt19937& random) {
  Question question{game, box, Budget({.max_positions = 3000})};
  question.first_turn = 1 << pick(random, 4, 16);
  return question;
}

std::string letters_of(const Question& question, std::map<Engine, int>& winners) {
  std::string letters;
  const auto keep = [&](std::string_view more) {
    letters += more;
    return true;
  };
  ++winners[solve(question, keep).effort.engine];
  return letters;
}

TEST_CASE("engines that take turns give the naive solver's outcomes") {
  std::mt19937 random(22);
  std::map<Engine, int> winners;
  int compared = 0;
  for (int round = 0; round < 24; ++round) {
    const Game game = random_game(random);
    Question question =
        hurried(game, Box(game, round % 2 == 0 ? Range{0, 11} : Range{200, 203}), random);
    question.misere = round % 3 == 0;
    INFO(write_game(game) << question.first_turn);
    const std::string letters = letters_of(question, winners);
    for (std::size_t n = 0; n < letters.size(); ++n) {
      const Outcome naive = naive_outcome(game, question.box.at(n), 1000, question.misere);
      if (naive == Outcome::undecided) continue;
      REQUIRE(letters[n] == static_cast<char>(naive));
      ++compared;
    }
  }
  CHECK(compared > 100);
  CHECK(winners.size() > 1);
}

TEST_CASE("engines that take turns give the interpreter's outcomes") {
  std::mt19937 random(23);
  std::map<Engine, int> winners;
  for (int round = 0; round < 25; ++round) {
    const std::string text = random_program(random);
    const Program program(text);
    const std::string expected = interpreted(program, {1, 60}, {.max_positions = 1000}).outcomes;
    if (expected.find('?') != std::string::npos) continue;
    const Game game = compile(program);
    Question question = hurried(game, Box(game, Range{1, 60}), random);
    question.budget = Budget();
    INFO(text << question.first_turn);
    REQUIRE(letters_of(question, winners) == expected);
  }
  CHECK(winners.size() > 1);
}

TEST_CASE("forced play goes on rightly after the end of a turn") {
  const Game game = compile(Program(shipped_program("primes")));
  std::mt19937 random(25);
  for (int round = 0; round < 12; ++round) {
    const std::int64_t n = 6 * pick(random, 100'000, 200'000) + 1;
    bool is_prime = true;
    for (std::int64_t divisor = 2; divisor * divisor <= n; ++divisor)
      is_prime = is_prime && n % divisor != 0;
    Question question{game, Box(game, Range{n, n}), Budget()};
    question.first_turn = 1 << pick(random, 4, 12);
    CAPTURE(n, question.first_turn);
    REQUIRE(solve(question).outcomes == (is_prime ? "W" : "L"));
  }
}

TEST_CASE("engines that take turns give the same nim-values and counts as the search alone") {
  std::mt19937 random(24);
  std::map<Engine, int> winners;
  for (int round = 0; round < 40; ++round) {
    std::vector<Tuple> tuples(3);
    for (Tuple& tuple : tuples) tuple = {-pick(random, 0, 3), -pick(random, 1, 3)};
    const Game game({"x", "y"}, tuples);
    const std::int64_t corner = pick(random, 0, 1 << pick(random, 8, 24));
    const Box box(game, {{corner, corner + 9}, {20, 29}});
    Question question = hurried(game, box, random);
    question.budget = Budget();
    INFO(write_game(game) << corner << " " << question.first_turn);
    const std::vector<NimValue> expected = nim_values(game, box.ranges(), {Engine::search}).values;

    std::vector<NimValue> values;
    const Totals totals = nim_values(question, [&](std::span<const NimValue> more) {
      values.insert(values.end(), more.begin(), more.end());
      return true;
    });
    ++winners[totals.effort.engine];
    REQUIRE(values == expected);
    for (std::size_t value = 0; value < 4; ++value)
      REQUIRE(totals.count(value) ==
              static_cast<std::uint64_t>(std::ranges::count(expected, value)));
    REQUIRE(nim_values(question, {}).counts == totals.counts);
    REQUIRE(solve(question, {}).losses() == totals.count(0));
  }
  CHECK(winners.size() > 1);
}

TEST_CASE("each kind of question falls to the engine that suits it") {
  const auto engine_for = [](const Game& game, const std::vector<Range>& ranges) {
    const Totals totals =
        solve({.game = game, .box = Box(game, ranges), .budget = Budget(), .threads = 1}, {});
    REQUIRE(totals.undecided == 0);
    return totals.effort.engine;
  };
  const Game cyclic = shipped_game("cyclic");
  const Game primes = compile(Program(shipped_program("primes")));
  const Game king({"x", "y"}, {{-1, 0}, {0, -1}, {-1, -1}});
  CHECK(engine_for(cyclic, input_ranges(cyclic, {1, 20})) == Engine::search);
  CHECK(engine_for(cyclic, input_ranges(cyclic, {1, 2000})) == Engine::sweep);
  CHECK(engine_for(cyclic, input_ranges(cyclic, {max_entry, max_entry})) == Engine::proof);
  CHECK(engine_for(primes, input_ranges(primes, {1, 1000})) == Engine::leap);
  CHECK(engine_for(king, {{0, 999}, {0, 999}}) == Engine::sweep);
  CHECK(engine_for(king, {{max_entry, max_entry}, {max_entry, max_entry}}) == Engine::proof);
}

}  // namespace
}  // namespace vecgame
