#include "runtime/engines/leap/leaper.hpp"

#include <map>

#include <vecgame/box.hpp>
#include <vecgame/solve.hpp>

#include "runtime/engines/search/search.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/naive.hpp"
#include "tests/support/programs.hpp"
#include "tests/support/random_program.hpp"
#include "tests/support/random_structured.hpp"
#include "tests/support/scaled.hpp"

using namespace vecgame;
using namespace vecgame::testing;

namespace {

using Tally = std::map<Outcome, int>;

Position input_of(const Game& game, std::int64_t n) {
  return Box(game, Range{n, n}).at(0);
}

// Without names or labels, and with the columns after the first in any order.
Game disguised(const Game& game, std::mt19937& random) {
  std::vector<Tuple> tuples = game.tuples();
  for (int column = static_cast<int>(game.dimension()) - 1; column > 1; --column) {
    const int other = pick(random, 1, column);
    for (Tuple& tuple : tuples) std::swap(tuple[column], tuple[other]);
  }
  return {std::vector<std::string>(game.dimension()), tuples};
}

// Changes an entry, drops a tuple, or adds a near copy of one.
Game mutated(const Game& game, std::mt19937& random) {
  std::vector<Tuple> tuples = game.tuples();
  const std::size_t row = random() % tuples.size();
  const int kind = pick(random, 0, 3);
  if (kind == 0) tuples.push_back(Tuple(tuples[row]));
  tuples[row][random() % game.dimension()] += pick(random, 0, 1) == 0 ? -1 : pick(random, 1, 2);
  if (kind == 1 && tuples.size() > 1)
    tuples.erase(tuples.begin() + static_cast<std::ptrdiff_t>(row));
  return {game.coordinates(), tuples};
}

void compare_with_search(const Game& game, const std::vector<Position>& starts, bool misere,
                         Tally& agreed) {
  const MoveIndex index(game);
  const Budget budget({.max_positions = 3000, .memory = 16 << 20});
  Search search(index, budget, misere);
  Leaper leaper(game, misere, budget);
  for (const Position& start : starts) {
    const Outcome searched = search.solve(start);
    if (searched == Outcome::undecided) break;
    const Outcome leapt = leaper.solve(start, 400);
    if (leapt != Outcome::undecided && leapt != searched)
      FAIL(write_game(game) << Catch::Detail::stringify(start)
                            << (misere ? " in misere play" : ""));
    ++agreed[leapt];
    if (leapt == Outcome::undecided) break;
  }
}

}  // namespace

TEST_CASE("leaps agree with the search on random tuples, from any position") {
  std::mt19937 random(31);
  Tally agreed;
  for (int round = 0; round < testing::scaled(600); ++round) {
    const Game game = random_game(random, 4);
    std::vector<Position> starts(6, Position(game.dimension()));
    for (Position& start : starts) {
      for (auto& value : start) value = random() % 2 == 0 ? 0 : pick(random, 0, 14);
    }
    compare_with_search(game, starts, round % 4 == 0, agreed);
  }
  CHECK(std::min(agreed[Outcome::win], agreed[Outcome::loss]) > testing::scaled(600));
  CHECK(agreed[Outcome::draw] > testing::scaled(15));
  CHECK(agreed[Outcome::undecided] < 100);  // out of steps, among many choices
}

TEST_CASE("leaps agree with the search on state programs, whole or with a tuple changed") {
  std::mt19937 random(32);
  Tally agreed;
  for (int round = 0; round < testing::scaled(900); ++round) {
    Game game = disguised(
        compile(Program(random_program(random)), static_cast<Encoding>(round % 3)), random);
    if (round % 2 == 0) game = mutated(game, random);
    compare_with_search(game, Box(game, Range{1, 16}).all(), false, agreed);
  }
  CHECK(std::min(agreed[Outcome::win], agreed[Outcome::loss]) > testing::scaled(2000));
  CHECK(agreed[Outcome::draw] > testing::scaled(100));
  CHECK(agreed[Outcome::undecided] < 300);
}

TEST_CASE("leaps agree with the search on loops within loops, with a tuple changed") {
  std::mt19937 random(33);
  Tally agreed;
  for (const char* name : {"primes", "squares", "odious", "records/primes_by_challenge"}) {
    const Game whole = compile(Program(shipped_program(name)));
    for (int round = 0; round < 25; ++round) {
      const Game game = mutated(whole, random);
      compare_with_search(game, Box(game, Range{1, 20}).all(), false, agreed);
    }
  }
  CHECK(std::min(agreed[Outcome::win], agreed[Outcome::loss]) > 300);
}

TEST_CASE("leaps decide random structured programs as the interpreter and the search do") {
  std::mt19937 random(34);
  Tally agreed;
  Tally searched;
  for (int round = 0; round < testing::scaled(90);) {
    const std::string text = random_structured(random);
    const Program program(text);
    if (program.contents().machine.states.size() > 60) continue;
    const Game game = disguised(compile(program, static_cast<Encoding>(round++ % 3)), random);
    Leaper leaper(game, false, Budget({.max_positions = 20'000}));
    for (const std::int64_t n :
         {1, 2, 3, 5, 8, 1000 + pick(random, 0, 99), 1'000'000 + pick(random, 0, 99)}) {
      const auto expected =
          static_cast<Outcome>(interpreted(program, {n, n}, {.max_positions = 20'000}).outcomes[0]);
      const Outcome leapt =
          expected != Outcome::undecided ? leaper.solve(input_of(game, n)) : expected;
      INFO(text << "at " << n);
      if (n <= 8 || leapt != Outcome::undecided) REQUIRE(leapt == expected);
      ++agreed[leapt];
    }
    if (round % 3 == 1) compare_with_search(game, Box(game, Range{1, 3}).all(), false, searched);
  }
  CHECK(std::min(agreed[Outcome::win], agreed[Outcome::loss]) > testing::scaled(150));
  CHECK(searched[Outcome::win] + searched[Outcome::loss] > testing::scaled(50));
}

TEST_CASE("at inputs too large to search, a leap's answer is the interpreter's") {
  const Encoding encoding = GENERATE(Encoding::packed, Encoding::minimal, Encoding::one_hot);
  std::mt19937 random(35);
  const std::vector<std::pair<const char*, std::int64_t>> winners{
      {"primes", 100'000'007},
      {"perfect", 33'550'336},
      {"squares", 400'000'000},
      {"fibonacci", 1'548'008'755'920},
      {"power_of_three", 205'891'132'094'649},
      {"odious", 1'000'000'000'000},
      {"collatz", 63'728'127}};
  for (const auto& [name, winner] : winners) {
    const Program program(shipped_program(name));
    const Range inputs{winner - 1, winner + 2};
    const std::string leapt =
        solve(disguised(compile(program, encoding), random), inputs, {Engine::leap}).outcomes;
    INFO(name);
    CHECK(leapt == interpreted(program, inputs, {}).outcomes);
    CHECK(leapt[1] == 'W');
  }
}

TEST_CASE("a tuple that matters only from the millionth round of a loop is noticed") {
  const Program program(
      "game g. registers n, rounds. start (-1, 0) and go to A\n"
      "state A: (-1, 0) and go to B. when n == 0: win\n"
      "state B: (0, +1) and go to A\n");
  const Game plain = compile(program, Encoding::one_hot);
  const std::size_t in_b =
      std::ranges::find(plain.coordinates(), "B") - plain.coordinates().begin();
  const std::size_t over =
      std::ranges::find(plain.coordinates(), "Over_second") - plain.coordinates().begin();
  std::vector<Tuple> tuples = plain.tuples();
  Tuple& added = tuples.emplace_back(plain.dimension());
  added.at(1) = -1'000'000;
  added.at(in_b) = -1;
  added.at(over) = 1;
  const Game changed(plain.coordinates(), tuples);
  // B is first reached with `rounds` at a million if two more than that went before.
  CHECK(solve(plain, {1'000'000, 1'000'003}, {Engine::leap}).outcomes == "LLLL");
  CHECK(solve(changed, {1'000'000, 1'000'003}, {Engine::leap}).outcomes == "LLWW");
}

TEST_CASE("endless forced play is a draw, and a number that outgrows the limit is undecided") {
  const auto leap = [](const std::string& body) {
    const Game game = compile(Program("game g\nmain(n) { " + body + " }"));
    return solve(game, {3, 3}, {.engine = Engine::leap, .limits = {.max_positions = 100'000}});
  };
  CHECK(leap("while n > 0 { n += 2 }; accept").outcomes == "D");
  CHECK(leap("while n < 9000000 { n = (5 * n + 1) % 8388608 }; accept").effort.limit ==
        Limit::positions);
  CHECK(leap("while n < 9000 { n = (5 * n + 1) % 512 }; accept").outcomes == "D");
  CHECK(leap("while n > 0 { n = n * 3 }; accept").effort.limit == Limit::number_size);
  CHECK(leap("n = n * 10000000000 * 10000000000; if n % 3 == 0 { accept }; reject").effort.limit ==
        Limit::number_size);
}

TEST_CASE("leaps on several threads give the answers of one", "[threads]") {
  const Game game = compile(Program(shipped_program("primes")));
  const Verification result = verify(game, "is_prime(n) and n != 2999", {1, 4000}, {.threads = 3});
  CHECK(result.effort.engine == Engine::leap);
  CHECK(result.position[0] == 2999);
}

// These change only with how traces are cut or leaps are tried. Change them knowingly.
TEST_CASE("the work of leaps is as it was") {
  const Game game = compile(Program(shipped_program("primes")));
  Leaper leaper(game, false, Budget());
  REQUIRE(leaper.solve(input_of(game, 1'000'003)) == Outcome::win);
  CHECK(leaper.steps().taken == 56'098);
  CHECK(leaper.branches() == 0);
}
