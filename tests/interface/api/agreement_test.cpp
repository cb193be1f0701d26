// One question has one answer, through every request and through the short forms.
#include <vecgame/nim.hpp>
#include <vecgame/requests.hpp>

#include "tests/support/catch.hpp"
#include "tests/support/naive.hpp"
#include "tests/support/programs.hpp"
#include "tests/support/random_program.hpp"

namespace vecgame {
namespace {

using namespace testing;

Outcome solved(const Game& game, const Starts& start) {
  const Totals totals = solve({game, start});
  REQUIRE(totals.undecided == 0);
  return totals.wins() == 1 ? Outcome::win : totals.losses() == 1 ? Outcome::loss : Outcome::draw;
}

// `has_values` unless play may go on for ever.
void require_agreement(const Game& game, const Position& position, bool has_values) {
  const std::vector<Range> ranges = ranges_at(position);
  const Starts start = Starts::positions(ranges);
  const Outcome outcome = solved(game, start);
  REQUIRE(solve(game, ranges).outcomes == std::string(1, static_cast<char>(outcome)));

  const Verification checked = verify({game, {Text{"true"}}, start}).verification;
  REQUIRE(checked.verdict ==
          (outcome == Outcome::win ? Verification::Verdict::holds : Verification::Verdict::fails));
  REQUIRE((outcome == Outcome::win || checked.found == outcome));

  const Explanation explanation = explain({.game = game, .start = start, .detail = Detail::line});
  REQUIRE(explanation.line.outcome == outcome);
  REQUIRE(explanation.line.end != Line::End::undecided);
  REQUIRE((std::ranges::count(explanation.choices, Outcome::win, &Choice::outcome) > 0) ==
          (outcome == Outcome::win));
  for (const auto [move, result] : explanation.choices) {
    Position option = explanation.line.start;
    for (std::size_t i = 0; i < option.size(); ++i) option[i] += game.tuples()[move][i];
    if (result == Outcome::win)
      REQUIRE(solved(game, Starts::positions(ranges_at(option))) == Outcome::loss);
  }

  if (!has_values) return;
  const Totals values = grundy({game, start});
  REQUIRE(values.undecided == 0);
  REQUIRE((values.count(0) == 1) == (outcome == Outcome::loss));
  REQUIRE(values.count(nim_values(game, ranges).values.at(0)) == 1);
}

Game random_heaps(std::mt19937& random, std::size_t heaps, int most) {
  std::vector<Tuple> tuples(pick(random, 2, 3), Tuple(heaps));
  for (Tuple& tuple : tuples) {
    for (std::int64_t& entry : tuple) entry = -pick(random, 0, most);
    tuple[random() % heaps] = -pick(random, 1, most);
  }
  return {std::vector<std::string>(heaps), tuples};
}

TEST_CASE("solve, verify, explain, grundy and the library agree on heaps, near and far") {
  std::mt19937 random(22);
  for (int round = 0; round < 24; ++round) {
    const std::size_t heaps = 1 + round % 3;
    const Game game = random_heaps(random, heaps, heaps == 1 ? 30 : 2);
    const std::int64_t scale =
        heaps == 3 ? 1 : std::array<std::int64_t, 3>{1, 30, 1'000'000'007}[round / 3 % 3];
    Position position(heaps);
    for (std::int64_t& value : position) value = scale * pick(random, 1, 60) + pick(random, 0, 9);
    INFO(write_game(game) << Catch::Detail::stringify(position));
    require_agreement(game, position, true);
  }
}

TEST_CASE("solve, verify, explain, grundy and the library agree on programs, from any registers") {
  std::mt19937 random(23);
  int with_values = 0;
  for (int round = 0; round < 40; ++round) {
    const std::string text = random_program(random);
    const Game game = compile(Program(text));
    const std::int64_t input = pick(random, 1, 9);
    const char letter =
        interpreted(*game.program, {input, input}, {.max_positions = 200}).outcomes[0];
    if (letter == '?') continue;
    INFO(text << input);
    Position position = Box(game, Range{input, input}).at(0);
    REQUIRE(static_cast<char>(solved(game, Starts::positions(ranges_at(position)))) == letter);
    // Nim-values need every line of play to end, and not only the best.
    const auto has_values = [&] {
      try {
        return !nim_values(game, ranges_at(position), {.limits = {.max_positions = 500}})
                    .values.empty();
      } catch (const Error&) {
        return false;
      }
    };
    with_values += has_values() ? 1 : 0;
    require_agreement(game, position, has_values());
  }
  CHECK(with_values > 8);
}

TEST_CASE("the library starts a program's registers in its start state") {
  const Game game = compile(Program(
      "game pairs. registers a, b. start in P. state P: (0, -1) and go to P. (0, -2) and go to P"));
  std::vector<Range> ranges(game.dimension());
  ranges[1] = {0, 6};
  CHECK(solve(game, ranges).outcomes == "LWWLWWL");
  CHECK(nim_values(game, ranges).values == std::vector<NimValue>{0, 1, 2, 0, 1, 2, 0});

  Theorem theorem{"b % 3 != 0", std::vector<OpenRange>(game.dimension(), {0, 0})};
  theorem.domain[1].last.reset();
  CHECK(prove(game, theorem).verdict == Proof::Verdict::proved);
  theorem.claim = "b % 3 != 0 or b == 300";
  CHECK(prove(game, theorem).coordinates.at(1) == 300);
}

TEST_CASE("the library's prove picks the base that the claim needs") {
  const Game game({"heap"}, {{-1}, {-2}});
  CHECK(prove(game, "n % 3 != 0 and (n == 1 or not is_power(n, 3)) or n == 1").verdict ==
        Proof::Verdict::proved);
  CHECK(prove(game, "n % 3 != 0 or is_power(n, 3)").counterexample == "3");
  CHECK(prove(game, "n % 3 != 0 and (n == 1 or not is_power(n, 3))", {.base = 2}).verdict ==
        Proof::Verdict::undecided);
}

TEST_CASE("a request refuses starts and bases that make no sense") {
  const Game game({"heap"}, {{-1}});
  Starts shifted = Starts::inputs(2, 2);
  shifted.offset = -9;
  CHECK_THROWS_AS(solve({game, shifted}), Error);
  CHECK_THROWS_AS(solve({game, Starts::positions({{0, 3}, {0, 3}})}), Error);
  CHECK_THROWS_AS(claimed_outcomes(game, Starts::positions({{0, 3}}), {}), Error);
  CHECK_THROWS_AS(solve({game, Starts::inputs(1, 9), {.base = 17}}), Error);
  CHECK_THROWS_AS(Starts::inputs(2, 1), Error);
}

}  // namespace
}  // namespace vecgame
