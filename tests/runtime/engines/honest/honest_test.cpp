#include <array>
#include <bit>
#include <chrono>

#include <vecgame/prove.hpp>
#include <vecgame/solve.hpp>

#include "runtime/engines/honest/dense_table.hpp"
#include "runtime/game/notation.hpp"
#include "runtime/game/weights.hpp"
#include "runtime/proof/checker/verdict.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/naive.hpp"
#include "tests/support/programs.hpp"
#include "tests/support/random_program.hpp"

namespace vecgame {
namespace {

using testing::pick;

constexpr std::array engines{Engine::automatic, Engine::search, Engine::leap, Engine::sweep,
                             Engine::proof};

// The tuples of the record come in this order: 14 rules, and then the answers.
Game damaged_record(std::mt19937& random, int kind) {
  const Game record = testing::shipped_game("records/fewest_coordinates");
  constexpr int rules = 14;
  std::vector<Tuple> tuples = record.tuples();
  std::optional<std::int64_t> modulus = record.modulus;
  if (kind == 0) {
    tuples.erase(tuples.begin() + pick(random, rules, static_cast<int>(tuples.size()) - 1));
  } else if (kind == 1) {
    // S1 is reached by the first and the third rule, and left by the second.
    const int shift = pick(random, 1, 9) * (2 * pick(random, 0, 1) - 1);
    tuples[0][1] += shift;
    tuples[2][1] += shift;
    tuples[1][1] -= shift;
  } else if (kind == 2) {
    modulus = std::array{*modulus + pick(random, -3, 3), 2 * *modulus,
                         std::int64_t{pick(random, -2, 40)}}[pick(random, 0, 2)];
  } else {
    tuples[pick(random, 0, static_cast<int>(tuples.size()) - 1)][1] -= pick(random, 1, 3);
  }
  Game game(record.coordinates(), tuples);
  game.modulus = modulus;
  return game;
}

TEST_CASE("a damaged residue game gets the naive solver's outcomes, or none") {
  const int kind = GENERATE(0, 1, 2, 3);
  std::mt19937 random(kind);
  int agreed = 0;
  for (int round = 0; round < 3; ++round) {
    const Game game = damaged_record(random, kind);
    std::string naive;
    for (int n = 1; n <= 4; ++n)
      naive += static_cast<char>(testing::naive_outcome(game, n, 20'000));
    for (const Engine engine : engines) {
      const Limits limits{
          .max_positions = 20'000,
          .deadline = std::chrono::steady_clock::now() +
                      std::chrono::milliseconds(engine == Engine::proof ? 200 : 20'000)};
      const std::string found = solve(game, {1, 4}, {.engine = engine, .limits = limits}).outcomes;
      for (std::size_t i = 0; i < naive.size(); ++i) {
        if (naive[i] == '?' || found[i] == '?') continue;
        CAPTURE(kind, round, engine, i);
        REQUIRE(found[i] == naive[i]);
        ++agreed;
      }
    }
  }
  CHECK(agreed > 30);
}

TEST_CASE("every tuple of the record lowers some positive weights, so a plain search confirms it") {
  const Game game = testing::shipped_game("records/fewest_coordinates");
  CHECK(game.dimension() == 2);
  CHECK(find_weights(2, game.tuples(), Budget()));
  for (unsigned n = 1; n <= 8; ++n)
    CHECK(testing::naive_outcome(game, n, 50'000) ==
          (std::has_single_bit(n) ? Outcome::win : Outcome::loss));
}

// Outcomes at every remainder, where the answers that go up and those to the origin are needed.
TEST_CASE("any position of a residue game gets the naive solver's outcome") {
  const Game game = testing::shipped_game("records/fewest_coordinates");
  const Engine engine = GENERATE(Engine::search, Engine::leap);
  std::mt19937 random(2);
  for (int round = 0; round < 60; ++round) {
    const Position position{pick(random, 0, 1), pick(random, 0, round < 45 ? 40 : 600)};
    CAPTURE(position);
    REQUIRE(solve(game, ranges_at(position), {.engine = engine}).outcomes[0] ==
            static_cast<char>(testing::naive_outcome(game, position, 20'000)));
  }
}

TEST_CASE("a power of two is found as the modulus without a hint") {
  Game game =
      compile(Program(testing::shipped_program("power_of_three_guarded")), Encoding::residue);
  const std::int64_t modulus = std::exchange(game.modulus, std::nullopt).value();
  CHECK(likely_moduli(game) == std::vector{modulus});
  game.modulus = 1000;
  CHECK(find_honest_game(game, {0}, false, Budget())->modulus() == modulus);
  CHECK(find_honest_game(game, {0}, true, Budget())->modulus() == 1);
  CHECK(
      likely_moduli(finite_game(testing::shipped_game("wythoff"), {{0, 2000}, {0, 2000}})).empty());
  CHECK(likely_moduli(read_game("0 -4\n0 -5\n0 -6\n0 -7\n-2 1\n")).empty());
}

// With a tuple changed or dropped, some cheats pay, and must then stay in the honest game.
TEST_CASE("the restated game and its table have the outcomes of the tuples") {
  const Encoding encoding = GENERATE(Encoding::packed, Encoding::minimal);
  std::mt19937 random(encoding == Encoding::packed ? 5 : 6);
  int restated_outcomes = 0;
  int tabled_outcomes = 0;
  for (int round = 0; round < 90; ++round) {
    const Game compiled = compile(Program(testing::random_program(random)), encoding);
    std::vector<Tuple> tuples = compiled.tuples();
    const int row = pick(random, 0, static_cast<int>(tuples.size()) - 1);
    if (round % 3 == 1) tuples.erase(tuples.begin() + row);
    if (round % 3 == 2)
      tuples[row][pick(random, 0, static_cast<int>(compiled.dimension()) - 1)] +=
          2 * pick(random, 0, 1) - 1;
    const Game game(compiled.coordinates(), tuples);
    std::vector<Range> ranges = input_ranges(game, {1, 3});
    if (states_of(compiled).registers > 1) ranges[1] = {0, 2};
    const auto restated = restate(game, ranges, Budget());
    if (!restated) continue;
    const auto table = DenseTable::make(*restated, Budget());
    const Box box(ranges);
    for (std::uint64_t i = 0; i < box.size(); ++i) {
      const Position start = Box(restated->ranges).at(i);
      REQUIRE(restated->restated(box.at(i)) == start);
      const Outcome truth = testing::naive_outcome(game, box.at(i), 300);
      const Outcome honest = testing::naive_outcome(restated->game, start, 300);
      CAPTURE(round, i);
      if (table && honest != Outcome::undecided) {
        REQUIRE((table->is_won(start) ? Outcome::win : Outcome::loss) == honest);
        ++tabled_outcomes;
      }
      if (truth == Outcome::undecided || honest == Outcome::undecided) continue;
      REQUIRE(honest == truth);
      ++restated_outcomes;
    }
  }
  CHECK(restated_outcomes > 150);
  CHECK(tabled_outcomes > 100);
}

TEST_CASE("the table of three counters has the search's outcomes") {
  const Game game = compile(Program(R"(game g. registers a, b, c. start in A
    state A: (a -1) and go to B. when b < 3: (c -2) and go to A. (b -1, c -1) and go to C
    state B: when a != 2 and c >= 1: go to C. (b -2) and go to B. when a == 0 and b == 1: win
    state C: (c -1) and go to A. when a >= 4: (a -3, b -1) and go to B)"));
  std::vector<Range> ranges = input_ranges(game, {2, 12});
  ranges[1] = {1, 9};
  ranges[2] = {0, 14};
  const auto restated = restate(game, ranges, Budget());
  const auto table = DenseTable::make(*restated, Budget());
  std::string outcomes;
  for (const Position& start : Box(restated->ranges).all())
    outcomes += table->is_won(start) ? 'W' : 'L';
  CHECK(outcomes == solve(game, ranges, {.engine = Engine::search}).outcomes);
  CHECK(table->work_left() == 0);
}

TEST_CASE("a certificate with a modulus is rejected if any part of that is changed") {
  const Game game = testing::shipped_game("records/fewest_coordinates");
  const Certificate proof = *prove(game, game.expect).lemmas;
  REQUIRE(proof.modulus == game.modulus);
  const auto verdict = [&](const auto& change) {
    Certificate changed = proof;
    change(changed);
    return check(write_certificate(changed)).verdict;
  };
  const auto invalid = Proof::Verdict::invalid;
  CHECK(verdict([](Certificate& /*same*/) {}) == Proof::Verdict::proved);
  for (const std::int64_t modulus :
       {std::int64_t{-1}, std::int64_t{0}, std::int64_t{1}, proof.modulus + 1, 2 * proof.modulus})
    CHECK(verdict([&](Certificate& changed) { changed.modulus = modulus; }) == invalid);
  CHECK(verdict([](Certificate& changed) { changed.lemmas[0].control[1] += changed.modulus; }) ==
        invalid);
  CHECK(verdict([](Certificate& changed) { changed.weights[1] = 0; }) == invalid);
  CHECK(verdict([](Certificate& changed) {
          changed.domain = {{1, 1}, {0, std::nullopt}};
        }) == invalid);
  CHECK(verdict([](Certificate& changed) {
          changed.domain = {{1, std::nullopt}, {changed.modulus, changed.modulus}};
        }) == invalid);
  std::mt19937 random(7);
  for (int round = 0; round < 10; ++round) {
    CHECK(verdict([&](Certificate& changed) {
            std::vector<Tuple> tuples = game.tuples();
            --tuples[pick(random, 0, static_cast<int>(tuples.size()) - 1)][1];
            changed.game = Game(game.coordinates(), tuples);
          }) == invalid);
  }
}

}  // namespace
}  // namespace vecgame
