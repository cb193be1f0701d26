#include <algorithm>
#include <array>
#include <set>

#include <fmt/ranges.h>
#include <vecgame/box.hpp>
#include <vecgame/game.hpp>
#include <vecgame/nim.hpp>
#include <vecgame/period.hpp>
#include <vecgame/prove.hpp>
#include <vecgame/solve.hpp>

#include "runtime/base/ascii.hpp"
#include "runtime/game/moves.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/naive.hpp"
#include "tests/support/programs.hpp"
#include "tests/support/scaled.hpp"

namespace vecgame {
namespace {

// Two heaps, with a '$' for the end of each open range.
std::string random_open_text(std::mt19937& random) {
  const auto among = [&](const auto& texts) {
    return texts[testing::pick(random, 0, static_cast<int>(texts.size()) - 1)];
  };
  constexpr std::array ranges{"t in 1..$, s in 0..0", "t in -2..$, s in 1..2",
                              "t in 1..$, s in 0..t", "s in 0..$, t in s+1..$",
                              "s in 1..$, t in 0..$", "t in 2..$, s in t-2..t"};
  constexpr std::array terms{"-t", "-t",   "-t", "-s",   "-2*t",       "t",       "s",
                             "0",  "-t*s", "1",  "-t^2", "-t*(t+1)/2", "-(t-9)^2"};
  constexpr std::array conditions{"", "", " if t % 3 != 1", " if s != 1", " if t > 2"};
  std::string text = testing::pick(random, 0, 3) == 0 ? "# symmetry: (1 2)\n" : "";
  for (int count = testing::pick(random, 1, 2); count > 0; --count) {
    const std::array parts{among(terms), among(terms), among(terms), among(ranges),
                           among(conditions)};
    text += fmt::format("({}, +0 + {} + {}) for {}{}\n", parts[0], parts[1], parts[2], parts[3],
                        parts[4]);
  }
  return text + among(std::array{"", "", "(-1, 1)", "(1, -1)", "(1, -2)"});
}

TEST_CASE("the finite game has every tuple that play can use, and the same outcomes") {
  std::mt19937 random(1);
  int accepted = 0;
  for (int round = 0; round < testing::scaled(80); ++round) {
    const std::string text = random_open_text(random);
    const Position start{testing::pick(random, 0, 6), testing::pick(random, 0, 6)};
    CAPTURE(text, start);
    std::optional<Game> open;
    const std::string error = testing::error_headlines([&] {
      open = read_game(ascii::replaced(text, {{"$", ""}}));
    });
    if (!open) {
      CHECK((contains(error, "an open range") || contains(error, "must be linear")));
      continue;
    }
    ++accepted;
    const Game closed = read_game(ascii::replaced(text, {{"$", "30"}}));
    const Game finite = finite_game(*open, ranges_at(start));
    CHECK(finite_game(read_game(write_game(*open)), ranges_at(start)).tuples() == finite.tuples());

    const MoveIndex closed_moves(closed);
    const MoveIndex finite_moves(finite);
    const auto options = [](const MoveIndex& index, const Position& position) {
      std::set<Position> results;
      for (const Move move : index.legal_moves(position))
        results.insert(after(position, index.game().tuples()[move]));
      return results;
    };
    std::set<Position> seen{start};
    for (std::vector<Position> waiting{start}; !waiting.empty();) {
      const Position position = waiting.back();
      waiting.pop_back();
      const std::set<Position> results = options(closed_moves, position);
      REQUIRE(options(finite_moves, position) == results);
      for (const Position& result : results) {
        if (seen.insert(result).second) waiting.push_back(result);
      }
    }
    CHECK(solve(*open, ranges_at(start)).outcomes[0] ==
          static_cast<char>(testing::naive_outcome(closed, start)));
  }
  CHECK(accepted >= testing::scaled(16));
}

TEST_CASE("an open family is cut where its tuples take too much") {
  const auto [family, written] = GENERATE(table<std::string, std::string>({
      {"-t^2 for t in 1..", "-1/-4/-9"},
      {"-t * (t + 1) / 2 for t in 1 ...", "-1/-3/-6/-10"},
      {"-t^30 for t in 1..inf", "-1"},
      {"-t for t in 1..\u221E if is_prime(t) # prime", "-2/-3/-5/-7 # prime"},
      {"-(t - 500)^2 - 1 for t in 1..", "-10/-5/-2/-1"},
      {"20 - t for t in 0.. if t > 27", "-8/-9/-10"},
      {"subtract {9.., 2}", "-2/-9/-10"},
      {"subtract {t^3 for t in 1..}", "-1/-8"},
      {"-t for inf in 2..2, t in 1..inf", "-1/-2"},
      {"The move (-3, 0)\n\n(-3*t, 0) for t in 1..", "-3/-6/-9 0"},
      {"# symmetry: (1 2)\n(-4*t, 0) for t in 1..", "-4/-8 0\n0 -4/-8"},
      {"(-5*t*a, -5*t*b) for t in 1.., a in 0..1, b in 0..1 if a + b > 0",
       "0 -5/-10\n-5/-10 0\n(-5, -5) (-10, -10)"},
      {"(-5*t, 5*t) and (0, -9*t) for t in 1..", "(-5, 5) (-10, 10) (0, -9) (0, -18)"},
      {"# coordinates: a b\nb -6*s, a -4*t for s in 1.. for t in 1..", "a b\n-4/-8 -6"},
  }));
  CAPTURE(family);
  std::vector<std::string> warnings;
  const Game game = read_game(family, "f", warnings);
  const std::vector<Range> ranges(game.dimension(), {0, 10});
  CHECK(warnings.empty());
  CHECK(write_game(finite_game(game, ranges)) == write_game(read_game(written)));
  CHECK(write_game(finite_game(read_game(write_game(game)), ranges)) ==
        write_game(read_game(written)));
}

TEST_CASE("an open family that may have endless tuples in play is refused") {
  const auto [text, message] = GENERATE(table<std::string, std::string>({
      {"+t for t in 1..", "1:13: error: an open range needs positive weights"},
      {"(-t, t^2) for t in 1..", "needs positive weights"},
      {"(-1000000*t, t^2) for t in 1..", "needs positive weights"},
      {"(-t, 0) for t in 1..\n(-1, 2) (1, -1)", "needs positive weights"},
      {"# symmetry: (1 2)\n(-t, t + 1) for t in 1..", "needs positive weights"},
      {"(-t, s) for t in 1.., s in 1..", "needs positive weights"},
      {"1 - (t - 500)^2 for t in 1..", "needs positive weights"},
      {"-1 for t in 1.. if is_prime(t)", "1:13: error: an open range must take ever more"},
      {"-s for s in 1.., t in 1..", "1:23: error: an open range must take ever more"},
      {"-2^t for t in 1..", "1:1: error: this must be a polynomial"},
      {"-t for s in 1.., t in 0..min(s, 3)", "1:26: error: this must be a polynomial"},
      {"-t/2 for t in 2..", "'/' must leave no remainder, but here it does, at t = 11"},
      {"(-t, s*(t - s)) for t in 1.., s in 0..t", "must be linear in 's'"},
      {"(-t, -s/2) for t in 1.., s in 0..2*t", "must be linear in 's'"},
      {"-t^65 for t in 1..", "the degree is beyond the limit of 64"},
      {"-s*t for s in 1..10^6, t in 1..", "more than 100000 polynomials"},
      {"subtract {t - 2 for t in 1..}", "an amount to subtract cannot be negative, at t = 1"},
      {"-1 0\n-t for t in 1..", "2:1: error: this tuple has length 1"},
      {"-t for t in 1.", "expected '..'"},
  }));
  CAPTURE(text);
  const std::string error = testing::error_headlines([file = text] { read_game(file, "f"); });
  CAPTURE(error);
  CHECK(contains(error, message));
}

TEST_CASE("nothing takes a part of an open game for the whole") {
  const Game game = read_game("subtract {1..}");
  CHECK(nim_values(game, Range{0, 3}).values == std::vector<NimValue>{0, 1, 2, 3});
  CHECK(verify(game, "n > 0", {0, 3000}).verdict == Verification::Verdict::holds);
  CHECK_THROWS_AS(game.tuples(), Error);
  CHECK_THROWS_AS(game.labels(), Error);
  CHECK_THROWS_AS(period(game), Error);
  CHECK_THROWS_AS(prove(game, "n > 0"), Error);
  CHECK_THROWS_AS(write_game(game, Format::json), Error);
  CHECK_THROWS_AS(finite_game(game, {{0, 1}, {0, 1}}), Error);
  CHECK_THROWS_AS(finite_game(game, {{0, max_entry}}), Error);
}

TEST_CASE("the legal moves among very many tuples are found") {
  const Game game = finite_game(testing::shipped_game("wythoff"), {{0, 20'000}, {0, 20'000}});
  const MoveIndex index(game);
  CHECK(index.greatest_need(1) == 20'000);
  for (const Position& heaps : {Position{0, 0}, Position{7, 19'999}, Position{20'000, 12'345}})
    CHECK(std::ssize(index.legal_moves(heaps)) == heaps[0] + heaps[1] + std::ranges::min(heaps));
}

}  // namespace
}  // namespace vecgame
