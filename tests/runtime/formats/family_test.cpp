#include <set>

#include <vecgame/box.hpp>
#include <vecgame/game.hpp>
#include <vecgame/solve.hpp>

#include "tests/support/catch.hpp"
#include "tests/support/programs.hpp"

namespace vecgame {
namespace {

std::size_t warnings_in(const std::string& text) {
  std::vector<std::string> warnings;
  read_game(text, "f", warnings);
  return warnings.size();
}

std::set<Position> losses_of(const Game& game, const std::vector<Range>& ranges) {
  const Box box(game, ranges);
  const std::string outcomes = solve(game, ranges).outcomes;
  std::set<Position> losses;
  for (std::size_t i = 0; i < outcomes.size(); ++i) {
    if (outcomes[i] != 'W') losses.insert(box.at(i));
  }
  return losses;
}

TEST_CASE("a family is the tuples that it would be written out as") {
  const auto [family, written] = GENERATE(table<std::string, std::string>({
      {"(-t, -t) for t in 1..2", "-1 -1\n-2 -2"},
      {"-t^2 for t in 1..3", "-1/-4/-9"},
      {"-t+1 for t in 1..3", "0/-1/-2"},
      {"(-a, 1) for a in 1..8 if is_prime(a)", "-2/-3/-5/-7 1"},
      {"(-s, -t) for s in 0..1, t in 0..1 if s + t > 0", "0 -1\n-1 0\n-1 -1"},
      {"-s; t FOR s IN 1..2 FOR t IN s..2*s - 1", "-1 1\n-2 2\n-2 3"},
      {"(-t/2, (-t)/2, (1 - t) % 3, 8/-2*t, (-1)^t, min(-t, 1)) for t in 3..3",
       "-1 -2 1 -12 -1 -3"},
      {"(t + 1) * -2 for t in 1..2", "-4/-6"},
      {"-2^t / 2^99 for t in 100..101", "-2/-4"},
      {"(-1, t) for t in -2..2 if t != 0 and t > -2", "-1 -1/1/2"},
      {"-t for t in 1..4 if 2 - t == 0", "-2/-3/-4"},
      {"-t for t in 1..4 if 2^100 * (2 - t) == 0", "-2/-3/-4"},
      {"{(\u2212t, 0) for t in 1..2}", "-1/-2 0"},
      {"\"(-t, 0) for t in 1..2\",,", "-1/-2 0"},
      {"S: (-t, 0) and [0, -t] for t in 1..1 # one", "S: (-1, 0) and (0, -1) # one"},
      {"a,b\n(+t, t) for t in 1..2\n-1,0", "a,b\n1,1\n2,2\n-1,0"},
      {"(t, t) for t in 1..2\n-1 0", "1 1\n2 2\n-1 0"},
      {"Moves for t in 1..2\n\n-t for t in 1..2", "-1/-2"},
      {"# coordinates: a b c\nc -t, a +1 for t in 1..2", "a b c\n1 0 -1/-2"},
      {"# coordinates: a\n-a for a in 1..2", "a\n-1/-2"},
      {"# symmetry: (1 2)\n# range: 1..9\n# expect: n\n(-t, 0) for t in 1..2 # row",
       "# range: 1..9\n# expect: n\n(-1,0) (0,-1) (-2,0) (0,-2) # row"},
      {"subtract {1, 3, 4}", "-1/-3/-4"},
      {"A game\n# coordinates: h\nSubtract{ 1 3..5, 2^4, } # take", "h\n-1/-3/-4/-5/-16 # take"},
      {"subtract {t^2 for t in 1..4 if t != 2}", "-1/-9/-16"},
  }));
  CAPTURE(family);
  CHECK(write_game(read_game(family)) == write_game(read_game(written)));
  CHECK(warnings_in(family) <= warnings_in(written));
}

TEST_CASE("titles and labels may speak as families do") {
  for (const char* text :
       {"Moves for t in 1..3\n\n-1", "-1 # for t in 1..3", "move,a\ntake t for t in 1..3,-1",
        "-1,good for t in 1..3", "moves for t in 1..3: (-1)"}) {
    CAPTURE(text);
    CHECK(read_game(text).tuples() == std::vector<Tuple>{{-1}});
    CHECK(warnings_in(text) == 0);
  }
  for (const char* text : {"-1, t for t in 1..3", "t for t in 1..3\n\n-1", "-1\n-t for t in 2..1",
                           "subtract {1, 3}\n\n-1"}) {
    CAPTURE(text);
    CHECK(read_game(text).tuples() == std::vector<Tuple>{{-1}});
    CHECK(warnings_in(text) == 1);
  }
}

TEST_CASE("mistakes in a family are located and named") {
  const auto [text, message] = GENERATE(table<std::string, std::string>({
      {"-n for t in 1..2", "1:2: error: unknown name 'n'"},
      {"-t for t in 1..s, s in 1..2", "1:16: error: unknown name 's'"},
      {"-t for t in 1..2, t in 1..2", "1:19: error: 't' has a range already"},
      {"-t for t in 1..2 if is_prim(t)", "1:21: error: unknown function 'is_prim'"},
      {"-t for t = 1..2", "1:10: error: expected 'in'"},
      {"-t for t in range(4)", "1:13: error: expected a range"},
      {"-t for t in 1..2 step 2", "1:18: error: expected ',', 'if' or the end"},
      {"-t for t in 1..2,000", "1:18: error: expected the name of a variable"},
      {"-t -t for t in 1..2", "1:4: error: this may start another entry"},
      {"(-2t, 0) for t in 1..2", "1:4: error: expected ',' between entries"},
      {"(-t, 0] for t in 1..2", "1:1: error: this bracket needs its ')'"},
      {"-1 0\n-t for t in 1..2", "2:1: error: this tuple has length 1"},
      {"(0, -1/t) for t in 0..1", "1:5: error: this divides by 0, at t = 0"},
      {"-2^t for t in 1..99", "beyond the limit of 10^18, at t = 60"},
      {"-2^t for t in -1..1", "negative exponent"},
      {"-t for t in -1..1 if is_prime(t)", "'is_prime' takes no negative number, at t = -1"},
      {"-t for t in 1..2^64 + 1", "1:16: error: this is beyond the limit"},
      {"-t for t in 0..10^6", "more than 1000000 tuples"},
      {"-t for t in -10^18..10^18 if t == 1", "1:13: error: the ranges hold more than"},
      {"-t for s in 1..10^6, t in 1..10^6 if s * t == 1", "1:27: error: the ranges hold"},
      {"subtract {1, -3}", "1:14: error: an amount to subtract cannot be negative"},
      {"subtract {1, 2, ..., 9}", "1:17: error: write the amounts out"},
      {"subtract {1,000}", "1:13: error: a number cannot start with 0"},
      {"subtract {1}\nsubtract {2}", "2:1: error: `subtract` must be the only row"},
      {"subtract {1} or {2}", "1:14: error: expected the end of the line"},
  }));
  CAPTURE(text);
  const std::string error = testing::error_headlines([file = text] { read_game(file, "f"); });
  CAPTURE(error);
  CHECK(contains(error, message));
}

TEST_CASE("the shipped heap games lose where they are known to") {
  // OEIS A030193.
  CHECK(losses_of(testing::shipped_game("subtract_a_square"), {{0, 60}}) ==
        std::set<Position>{
            {0}, {2}, {5}, {7}, {10}, {12}, {15}, {17}, {20}, {22}, {34}, {39}, {44}, {52}, {57}});
  // OEIS A000201 and A001950.
  CHECK(losses_of(testing::shipped_game("wythoff"), {{0, 9}, {0, 15}}) ==
        std::set<Position>{
            {0, 0}, {1, 2}, {2, 1}, {3, 5}, {5, 3}, {4, 7}, {7, 4}, {6, 10}, {8, 13}, {9, 15}});
  // Bouton's safe combinations with a heap of 3.
  CHECK(losses_of(testing::shipped_game("nim"), {{3, 3}, {0, 5}, {0, 7}}) ==
        std::set<Position>{{3, 0, 3}, {3, 1, 2}, {3, 2, 1}, {3, 3, 0}, {3, 4, 7}, {3, 5, 6}});
}

}  // namespace
}  // namespace vecgame
