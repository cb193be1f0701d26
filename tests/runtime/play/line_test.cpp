#include "runtime/play/line.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "tests/support/catch.hpp"
#include "tests/support/naive.hpp"

using namespace vecgame;
using namespace vecgame::testing;

namespace {

bool has_move(const Game& game, const Position& position) {
  return std::ranges::any_of(game.tuples(), [&](const Tuple& tuple) {
    return std::ranges::min(after(position, tuple)) >= 0;
  });
}

Position random_position(std::mt19937& random, const Game& game) {
  Position position(game.dimension());
  for (auto& value : position) value = pick(random, 0, 7);
  return position;
}

}  // namespace

TEST_CASE("every explained line is legal play, and ends as its outcome says") {
  std::mt19937 random(6);
  std::map<Outcome, int> seen;
  for (int round = 0; round < 500; ++round) {
    const Game game = random_game(random);
    const bool misere = round % 3 == 0;
    const Position start = random_position(random, game);
    const Outcome expected = naive_outcome(game, start, 500, misere);
    if (expected == Outcome::undecided) continue;
    Advisor advisor(game, Budget({.max_positions = 5000}), misere, Loser::plays_fair);
    const Line line = best_line(advisor, start);
    INFO(write_game(game) << Catch::Detail::stringify(line.positions));
    REQUIRE(line.outcome == expected);
    REQUIRE(line.positions.front() == start);
    for (std::size_t ply = 0; ply < line.moves.size(); ++ply) {
      REQUIRE(line.positions[ply + 1] ==
              after(line.positions[ply], game.tuples()[line.moves[ply]]));
      REQUIRE(std::ranges::min(line.positions[ply + 1]) >= 0);
    }
    if (expected == Outcome::draw) {
      REQUIRE(line.end == Line::End::repeat);
      REQUIRE(std::ranges::count(line.positions, line.positions.back()) == 2);
      REQUIRE(std::set(line.positions.begin(), line.positions.end()).size() == line.moves.size());
    } else {
      REQUIRE_FALSE(has_move(game, line.positions.back()));
      REQUIRE(((line.moves.size() % 2 == 1) != misere) == (expected == Outcome::win));
    }
    ++seen[expected];
  }
  CHECK(seen[Outcome::win] > 100);
  CHECK(seen[Outcome::loss] > 100);
  CHECK(seen[Outcome::draw] > 5);
}

TEST_CASE("from a lost position, no player beats the solver or outlasts its own defence") {
  std::mt19937 random(7);
  int played = 0;
  for (int round = 0; round < 400; ++round) {
    const Game game = random_game(random);
    Position position = random_position(random, game);
    if (naive_outcome(game, position, 500) != Outcome::loss) continue;
    Advisor advisor(game, Budget({.max_positions = 5000}), false);
    std::size_t plies_left = 0;
    for (Position next = position; has_move(game, next); ++plies_left) {
      next = after(next, game.tuples()[advisor.best_move(next).value()]);
    }
    while (has_move(game, position)) {
      const std::vector<Move> moves = advisor.index().legal_moves(position);
      position = after(position, game.tuples()[moves[random() % moves.size()]]);
      position = after(position, game.tuples()[advisor.best_move(position).value()]);
      REQUIRE(std::ranges::min(position) >= 0);
      REQUIRE(plies_left >= 2);
      plies_left -= 2;
    }
    ++played;
  }
  CHECK(played > 100);
}

TEST_CASE("long loops are found, and short ones left alone") {
  const auto loops = find_loops({9, 1, 2, 1, 2, 1, 2, 1, 2, 1, 3, 4, 3, 4});
  REQUIRE(loops.size() == 1);
  CHECK(std::tuple(loops[0].first, loops[0].period, loops[0].times) == std::tuple(1, 2, 4));
}
