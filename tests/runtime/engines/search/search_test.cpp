#include "runtime/engines/search/search.hpp"

#include <map>

#include <vecgame/box.hpp>

#include "tests/support/catch.hpp"
#include "tests/support/naive.hpp"
#include "tests/support/programs.hpp"

using namespace vecgame;
using namespace vecgame::testing;

namespace {

Outcome searched(const Game& game, const Position& start, const Limits& limits = {}) {
  const MoveIndex index(game);
  return Search(index, Budget(limits)).solve(start);
}

}  // namespace

TEST_CASE("the search agrees with the naive solver from random positions") {
  std::mt19937 random(1);
  std::map<Outcome, int> seen;
  for (int round = 0; round < 400; ++round) {
    const Game game = random_game(random, 4);
    const bool misere = round % 4 == 0;
    const MoveIndex index(game);
    Search search(index, Budget({.max_positions = 5000}), misere);
    for (int i = 0; i < 8; ++i) {
      Position start(game.dimension());
      for (auto& value : start) value = pick(random, 0, 6);
      const Outcome found = search.solve(start);
      const Outcome expected = naive_outcome(game, start, 400, misere);
      ++seen[expected];
      INFO(write_game(game) << Catch::Detail::stringify(start));
      if (expected != Outcome::undecided) REQUIRE(found == expected);
    }
  }
  CHECK(seen[Outcome::win] > 500);
  CHECK(seen[Outcome::loss] > 500);
  CHECK(seen[Outcome::draw] > 50);
}

TEST_CASE("an endless branch does not hide a win") {
  // The first move leaves one reply for ever. The second leaves two, and wins in three plies.
  const Game game({"n", "a", "b", "count", "c", "d"}, {{-1, 1, 0, 0, 0, 0},
                                                       {0, -1, 1, 1, 0, 0},
                                                       {0, 1, -1, 1, 0, 0},
                                                       {-1, 0, 0, 0, 1, 0},
                                                       {0, 0, 0, 0, -1, 1},
                                                       {0, 0, 0, 1, -1, 1},
                                                       {0, 0, 0, 0, 0, -1}});
  CHECK(searched(game, {1, 0, 0, 0, 0, 0}, {.max_positions = 200}) == Outcome::win);
}

TEST_CASE("positions that need many words are searched exactly") {
  for (const std::size_t heaps : {3, 9, 40, 300}) {
    // Each heap can be emptied once, in turn, so the parity of their number decides.
    std::vector<Tuple> tuples(heaps, Tuple(heaps));
    for (std::size_t i = 0; i < heaps; ++i) {
      tuples[i][i] = -1'000'000'000;
      if (i + 1 < heaps) tuples[i][i + 1] = 1'000'000'000;
    }
    Position start(heaps);
    start[0] = 1'000'000'000;
    CHECK(searched({std::vector<std::string>(heaps), tuples}, start) ==
          (heaps % 2 == 1 ? Outcome::win : Outcome::loss));
  }
}

TEST_CASE("the search names the limit that stopped it") {
  const Game endless({"a", "b"}, {{-1, 2}, {1, -1}});
  const Game huge({"a", "b", "c"}, {{-1, 1, 0}, {1, -1, max_entry}});
  const auto limit_of = [](const Game& game, const Limits& limits) {
    const MoveIndex index(game);
    Search search(index, Budget{limits});
    Position start(game.dimension());
    start[0] = 1;
    CHECK(search.solve(start) == Outcome::undecided);
    return search.limit();
  };
  const std::atomic<bool> interrupted = true;
  CHECK(limit_of(endless, {.max_positions = 1000}) == Limit::positions);
  CHECK(limit_of(endless, {.memory = 1 << 20}) == Limit::memory);
  CHECK(limit_of(endless, {.deadline = std::chrono::steady_clock::now()}) == Limit::time);
  CHECK(limit_of(endless, {.interrupt = &interrupted}) == Limit::interrupt);
  CHECK(limit_of(huge, {}) == Limit::number_size);
}

TEST_CASE("the index finds the legal moves even among many thresholds") {
  std::vector<Tuple> tuples(1000);
  for (std::int64_t i = 0; i < std::ssize(tuples); ++i) tuples[i] = {-3 * i, i % 7 - 3};
  const Game game({"a", "b"}, tuples);
  const MoveIndex index(game);
  for (std::int64_t a = 0; a < 3100; a += 41) {
    std::vector<Move> expected;
    for (Move move = 0; move < tuples.size(); ++move) {
      if (move <= a / 3 && move % 7 >= 2) expected.push_back(move);
    }
    REQUIRE(index.legal_moves({a, 1}) == expected);
  }
}

TEST_CASE("ageing keeps the table small, and changes no outcome") {
  const Game game = shipped_game("cyclic");
  const MoveIndex index(game);
  Search aged(index, Budget());
  Search whole(index, Budget());
  for (std::int64_t n = 1; n <= 400; ++n) {
    const Position start = Box(game, Range{n, n}).at(0);
    REQUIRE(aged.solve(start) == whole.solve(start));
    aged.age();
  }
  CHECK(aged.has_dropped());
  CHECK(3 * aged.table_size() < whole.table_size());
}

// These change only with the order of moves or the use of the table. Change them knowingly.
TEST_CASE("the search's work is as it was") {
  const auto work = [](const Game& game, std::int64_t last) {
    const MoveIndex index(game);
    Search search(index, Budget());
    for (const Position& start : Box(game, Range{1, last}).all()) search.solve(start);
    return search.work().positions;
  };
  CHECK(work(shipped_game("cyclic"), 200) == 43'845);
  CHECK(work(compile(Program(shipped_program("power_of_two"))), 100) == 29'911);
  CHECK(work(compile(Program(shipped_program("primes"))), 30) == 27'351);
}
