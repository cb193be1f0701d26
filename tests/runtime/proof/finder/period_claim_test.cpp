#include <vecgame/period.hpp>
#include <vecgame/requests.hpp>

#include "runtime/claim/claim.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/naive.hpp"
#include "tests/support/recursive_heaps.hpp"
#include "tests/support/scaled.hpp"

using namespace vecgame;
using namespace vecgame::testing;

namespace {

Game with_names(const Game& game) {
  return {{"x", "y"}, game.tuples()};
}

Period period_with_claim(const Game& game, PeriodMode mode) {
  return period(game, {mode, {.max_positions = 20'000}, true});
}

}  // namespace

TEST_CASE("the claim of a period of two heaps gives the naive values, near and far") {
  const PeriodMode mode = GENERATE(PeriodMode::normal, PeriodMode::misere, PeriodMode::values);
  std::mt19937 random(30 + static_cast<unsigned>(mode));
  int with_inner_rays = 0;
  for (int round = 0; round < scaled(40); ++round) {
    const Game game = with_names(random_two_heaps(random));
    const Period found = period_with_claim(game, mode);
    if (found.claim.empty()) continue;
    INFO(write_game(game) << found.claim);
    const Claim claim(found.claim, game.coordinates());
    RecursiveHeaps naive(game, mode);
    for (Position position{0, 0}; position[0] < 50; ++position[0]) {
      for (position[1] = 0; position[1] < 50; ++position[1]) {
        if (claim.formula().on_words(position) != naive.value(position[0], position[1]))
          FAIL(position[0] << ", " << position[1]);
      }
    }
    VerifyRequest request{
        game, {Text{found.claim, "claim"}}, read_positions(game, {"0..400,0..400"})};
    request.options = {Engine::sweep, mode == PeriodMode::misere};
    request.values = mode == PeriodMode::values;
    REQUIRE(verify(request).verification.verdict == Verification::Verdict::holds);
    with_inner_rays += found.rays.size() > 2 ? 1 : 0;
  }
  CHECK(with_inner_rays >= scaled(8));
}

TEST_CASE("the claim of a period of one heap lists the exceptions of its preperiod") {
  const Game game({"heap"}, {{-2}, {-4}, {-7}});
  const Period found = period_with_claim(game, PeriodMode::values);
  REQUIRE(found.preperiod == 8);
  const Claim claim(found.claim);
  // By the definition: 0 0 1 1 2 2 0 3, and then 1 0 2 for ever.
  const std::string_view values = "00112203102102102102";
  for (std::int64_t heap = 0; heap < std::ssize(values); ++heap)
    CHECK(claim.formula().on_words(std::array{heap}) == values[heap] - '0');
}

TEST_CASE("a claim about nim-values that is wrong at one position fails there") {
  std::mt19937 random(33);
  int proved = 0;
  for (int round = 0; round < scaled(24); ++round) {
    std::vector<Tuple> tuples;
    while (tuples.size() < 3) {
      const Tuple tuple{pick(random, -2, 0), pick(random, -2, 0)};
      if (tuple != Tuple{0, 0}) tuples.push_back(tuple);
    }
    const Game game({"x", "y"}, tuples);
    INFO(write_game(game));
    const std::string right = period_with_claim(game, PeriodMode::values).claim;
    const Position spot{pick(random, 0, 60), pick(random, 0, 60)};
    const int error = pick(random, 1, 5);
    const std::string wrong =
        fmt::format("({}) + {} * (x == {} and y >= {})", right, error, spot[0], spot[1]);
    const auto value = RecursiveHeaps(game, PeriodMode::values).value(spot[0], spot[1]);

    VerifyRequest request{game, {Text{wrong, "claim"}}, read_positions(game, {"0..70,0..70"})};
    request.values = true;
    const Verification checked = verify(request).verification;
    REQUIRE(checked.position == spot);
    REQUIRE(checked.found_value == value);
    REQUIRE(checked.expected_value == BigInt(value + error));
    if (round % 4 != 0) continue;

    const Proof refuted = prove(game, {.claim = wrong, .domain = {{}, {}}, .values = true});
    REQUIRE(refuted.coordinates == std::vector<BigInt>{spot[0], spot[1]});
    REQUIRE(refuted.found_value == value);
    const Proof proof = prove(game, {.claim = right, .domain = {{}, {}}, .values = true});
    REQUIRE(proof.verdict == Proof::Verdict::proved);
    REQUIRE(check(proof.certificate).verdict == Proof::Verdict::proved);
    ++proved;
  }
  CHECK(proved > 0);
}
