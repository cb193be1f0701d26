#include <algorithm>
#include <map>
#include <set>

#include <vecgame/box.hpp>

#include "runtime/tools/play/guide.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/naive.hpp"
#include "tests/support/programs.hpp"
#include "tests/support/random_program.hpp"

using namespace vecgame;
using namespace vecgame::testing;

namespace {

bool has_move(const Game& game, const Position& position) {
  return std::ranges::any_of(game.tuples(), [&](const Tuple& tuple) {
    return std::ranges::min(after(position, tuple)) >= 0;
  });
}

Question play_of(const Game& game, const Limits& limits = {}) {
  return {game, Box(game, Range{}), Budget(limits)};
}

Position random_position(std::mt19937& random, const Game& game) {
  Position position(game.dimension());
  for (auto& value : position) value = pick(random, 0, 7);
  return position;
}

// Requires that the line is legal, and ends as its outcome says.
std::vector<Position> checked_positions(const Game& game, const Line& line, bool misere) {
  std::vector<Position> positions{line.start};
  for (const Move move : line.play.unfolded()) {
    positions.push_back(after(positions.back(), game.tuples()[move]));
    if (std::ranges::min(positions.back()) < 0)
      FAIL("ply " << positions.size() - 1 << " is illegal");
  }
  const auto ignore = [](const auto&... /*values*/) {};
  const Moment end = walk(game, line.start, line.play, ignore, ignore);
  REQUIRE(end.position == positions.back());
  REQUIRE(end.plies == positions.size() - 1);
  if (line.outcome == Outcome::draw) {
    REQUIRE(line.end == Line::End::repeat);
  } else {
    REQUIRE_FALSE(has_move(game, positions.back()));
    REQUIRE(((positions.size() % 2 == 0) != misere) == (line.outcome == Outcome::win));
  }
  return positions;
}

}  // namespace

TEST_CASE("every explained line is legal play, and ends as its outcome says") {
  const Engine engine = GENERATE(Engine::search, Engine::leap);
  std::mt19937 random(6);
  std::map<Outcome, int> seen;
  for (int round = 0; round < 500; ++round) {
    const Game game = random_game(random);
    const bool misere = round % 3 == 0;
    const Position start = random_position(random, game);
    const Outcome expected = naive_outcome(game, start, 500, misere);
    if (expected == Outcome::undecided) continue;
    const auto guide =
        make_guide({game, Box(ranges_at(start)), Budget({.max_positions = 5000}), engine, misere},
                   Loser::plays_fair);
    const Line line = guide->best_line(start);
    INFO(write_game(game) << Catch::Detail::stringify(start));
    REQUIRE(line.outcome == expected);
    const std::vector<Position> positions = checked_positions(game, line, misere);
    if (expected == Outcome::draw && engine == Engine::search) {
      REQUIRE(std::ranges::count(positions, positions.back()) == 2);
      REQUIRE(std::set(positions.begin(), positions.end()).size() == positions.size() - 1);
    }
    ++seen[expected];
  }
  CHECK(seen[Outcome::win] > 100);
  CHECK(seen[Outcome::loss] > 100);
  CHECK(seen[Outcome::draw] > 5);
}

TEST_CASE("guides that take very short turns still play a true line to its end") {
  std::mt19937 random(22);
  std::map<Engine, int> winners;
  for (int round = 0; round < 150; ++round) {
    const Game game = random_game(random);
    const Position start = random_position(random, game);
    Question question{game, Box(ranges_at(start)), Budget(), Engine::automatic, round % 3 == 0};
    question.first_turn = 1 << pick(random, 0, 10);
    const Outcome expected = naive_outcome(game, start, 500, question.misere);
    if (expected == Outcome::undecided) continue;
    INFO(write_game(game) << Catch::Detail::stringify(start) << question.first_turn);
    const auto guide = make_guide(question, Loser::plays_fair);
    const Line line = guide->best_line(start);
    REQUIRE(line.outcome == expected);
    checked_positions(game, line, question.misere);
    ++winners[guide->engine()];
  }
  CHECK(winners.size() > 2);
}

TEST_CASE("a guide that looks its moves up wins against any defence") {
  const auto [game, input, engine] =
      GENERATE(std::tuple(Game({"x", "y"}, {{-30, 1}, {-7, -50}, {0, -41}}), 90'000, Engine::sweep),
               std::tuple(Game({"x", "y"}, {{-3, 1}, {-1, -2}, {0, -1}}), 900, Engine::proof),
               std::tuple(compile(Program(shipped_program("power_of_two"))), 31, Engine::proof));
  std::mt19937 random(22);
  for (const int n : {input, input + 1}) {
    Position position = Box(game, Range{n, n}).at(0);
    const auto guide =
        make_guide({game, Box(ranges_at(position)), Budget(), engine}, Loser::tries_anything);
    bool is_guides_turn = guide->outcome(position) == Outcome::win;
    for (int plies = 0; has_move(game, position); is_guides_turn = !is_guides_turn) {
      const std::vector<Move> moves = guide->legal_moves(position);
      const Move move =
          is_guides_turn ? guide->best_move(position).value() : moves[random() % moves.size()];
      position = after(position, game.tuples()[move]);
      if (++plies > 100'000) FAIL("play does not end");
    }
    CHECK_FALSE(is_guides_turn);
  }
}

TEST_CASE("from a lost position, no player beats the solver or outlasts its own defence") {
  std::mt19937 random(7);
  int played = 0;
  for (int round = 0; round < 400; ++round) {
    const Game game = random_game(random);
    Position position = random_position(random, game);
    if (naive_outcome(game, position, 500) != Outcome::loss) continue;
    const auto owner = search_guide(play_of(game, {.max_positions = 5000}), Loser::tries_anything);
    Guide& guide = *owner;
    std::size_t plies_left = 0;
    for (Position next = position; has_move(game, next); ++plies_left) {
      next = after(next, game.tuples()[guide.best_move(next).value()]);
    }
    while (has_move(game, position)) {
      const std::vector<Move> moves = guide.legal_moves(position);
      position = after(position, game.tuples()[moves[random() % moves.size()]]);
      position = after(position, game.tuples()[guide.best_move(position).value()]);
      REQUIRE(std::ranges::min(position) >= 0);
      REQUIRE(plies_left >= 2);
      plies_left -= 2;
    }
    ++played;
  }
  CHECK(played > 100);
}

TEST_CASE("long loops are folded, and short ones left alone") {
  const std::vector<Move> moves{9, 1, 2, 1, 2, 1, 2, 1, 2, 1, 3, 4, 3, 4};
  FoldedMoves play;
  play.append_folding(moves);
  CHECK(play.moves == std::vector<Move>{9, 1, 2, 1, 3, 4, 3, 4});
  REQUIRE(play.repeats.size() == 1);
  CHECK(std::tuple(play.repeats[0].first, play.repeats[0].end, play.repeats[0].times) ==
        std::tuple(1, 3, 3));
  CHECK(play.unfolded() == moves);
}

TEST_CASE("a leapt line unfolds to legal play with the program's outcome") {
  const Encoding encoding = GENERATE(Encoding::packed, Encoding::minimal, Encoding::one_hot);
  for (const char* name : {"primes", "power_of_two", "records/primes_by_challenge"}) {
    const Program program(shipped_program(name));
    const Game game = compile(program, encoding);
    const auto owner = leap_guide(play_of(game));
    Guide& guide = *owner;
    for (const std::int64_t n : {1, 32, 49, 53}) {
      const Line line = guide.best_line(Box(game, Range{n, n}).at(0));
      INFO(name << " at " << n);
      REQUIRE(static_cast<char>(line.outcome) == interpreted(program, {n, n}, {}).outcomes[0]);
      checked_positions(game, line, false);
      if (n > 1 && n < 53) CHECK_FALSE(line.play.repeats.empty());
    }
  }
}

TEST_CASE("leaps beat a player who moves at random, cheats included") {
  std::mt19937 random(17);
  int played = 0;
  for (int round = 0; round < 150; ++round) {
    const Game game = compile(Program(random_program(random)), static_cast<Encoding>(round % 3));
    const auto owner = leap_guide(play_of(game, {.max_positions = 5000}));
    Guide& guide = *owner;
    const std::int64_t n = pick(random, 1, 12);
    Position position = Box(game, Range{n, n}).at(0);
    const Outcome outcome = guide.outcome(position);
    if (outcome != Outcome::win && outcome != Outcome::loss) continue;
    bool is_winners_turn = outcome == Outcome::win;
    for (int ply = 0; has_move(game, position); ++ply, is_winners_turn = !is_winners_turn) {
      REQUIRE(ply < 10'000);
      const std::vector<Move> moves = guide.legal_moves(position);
      position = after(position, game.tuples()[is_winners_turn ? guide.best_move(position).value()
                                                               : moves[random() % moves.size()]]);
    }
    REQUIRE_FALSE(is_winners_turn);
    ++played;
  }
  CHECK(played > 100);
}

TEST_CASE("the cycle of a leapt draw never begins inside a loop") {
  const Game game = compile(Program(R"(game forever
    main(n) {
      let s = 0
      while true {
        let i = n
        while i > 0 {
          let j = i
          while j > 0 {
            let t = 20
            while t > 0 { t -= 1; s += 1 }
            while s > 0 { s -= 1 }
            j -= 1
          }
          i -= 1
        }
      }
      reject
    })"));
  for (const std::int64_t n : {53, 56, 60, 64, 68, 150, 200, 500}) {
    const Line line = leap_guide(play_of(game))->best_line(Box(game, Range{n, n}).at(0));
    INFO(n);
    REQUIRE(line.end == Line::End::repeat);
    CHECK(std::ranges::none_of(line.play.repeats, [&](const Repeat& repeat) {
      return repeat.first < line.cycle_first && line.cycle_first < repeat.end;
    }));
  }
}
