#include "runtime/tools/repair/repair.hpp"

#include <set>

#include "tests/support/catch.hpp"
#include "tests/support/naive.hpp"
#include "tests/support/programs.hpp"

using namespace vecgame;
using namespace vecgame::testing;

namespace {

Repairs repairs_of(const std::string& text, Range inputs = {1, 40}) {
  SourceTuples source_tuples;
  std::vector<std::string> warnings;
  const Game game = read_game(text, "<text>", warnings, &source_tuples);
  REQUIRE(source_tuples.game(game).tuples() == game.tuples());
  const Claim claim = Claim::about_inputs(game.expect, game.coordinates());
  return find_repairs(game, source_tuples, Statement::of(claim),
                      {.inputs = inputs, .threads = 2, .budget = Budget()});
}

std::string with_tuples(const Game& game, const std::vector<Tuple>& tuples) {
  Game changed(game.coordinates(), tuples);
  changed.expect = game.expect;
  return write_game(changed);
}

void check_powers_of_two(const Game& game) {
  for (int n = 1; n <= 9; ++n)
    CHECK(naive_outcome(game, n, 100'000) == ((n & (n - 1)) == 0 ? Outcome::win : Outcome::loss));
}

}  // namespace

TEST_CASE("one wrong entry is mended by changing one entry") {
  const Game game = compile(Program(shipped_program("power_of_two")));
  std::mt19937 random(31);
  for (int broken = 0; broken < 2;) {
    std::vector<Tuple> tuples = game.tuples();
    tuples[pick(random, 0, 12)][pick(random, 0, 5)] += pick(random, 0, 1) == 0 ? 1 : -2;
    INFO(with_tuples(game, tuples));
    const Repairs repairs = repairs_of(with_tuples(game, tuples));
    if (repairs.as_it_is) continue;
    ++broken;
    REQUIRE(!repairs.found.empty());
    const Repair& best = repairs.found[0];
    REQUIRE(best.edits.size() == 1);
    CHECK(best.edits[0].kind == Edit::Kind::change);
    CHECK(best.soundness.holds_to == 40);
    check_powers_of_two(best.game);
  }
}

TEST_CASE("a change keeps to the symmetry, and reaches every alternative") {
  const Game game = shipped_game("cyclic");
  std::string text =
      "# coordinates: x1 x2 x3 y1 y2 y3 z1 z2 z3\n# expect: is_pow2(n)\n"
      "# symmetry: (x1 x2 x3) (y1 y2 y3) (z1 z2 z3)\n";
  text +=
      "(-1,0,0,1,0,0,0,0,0) (-1,1,0,-1,0,0,0,0,0)\n(0,-1,1,0,-1,0,-1,0,0)\n"
      "(0,-1/-2/-3,0,-2,0,0,1,0,0)\n(-1,0/-1/-2,0,0,-1,0,0,0,0) (-2,1,0,0,-1,0,0,0,0)\n"
      "(0/-1,0,0,-1,-1,0,0,0,0) (-1,0/-1/-2,0,0,0,0,-1,0,0) (-2/-3,0,0,0,0,0,-1,0,0)\n"
      "(-1/-2,0,0,-2,0,0,0,0,0) (0,0/-1/-2,0,-2,0,0,0,0,0)\n";
  const Repairs repairs = repairs_of(text, {1, 24});
  REQUIRE(!repairs.found.empty());
  const std::vector<Tuple>& mended = repairs.found[0].game.tuples();
  CHECK(std::set(mended.begin(), mended.end()) ==
        std::set(game.tuples().begin(), game.tuples().end()));
}

TEST_CASE("a missing rule is guessed, though no other tuple is like it") {
  const Game game = compile(Program(shipped_program("power_of_two")));
  std::vector<Tuple> tuples = game.tuples();
  tuples.erase(tuples.begin() + 1);  // S1: go to F1
  const Repairs repairs = repairs_of(with_tuples(game, tuples), {1, 24});
  REQUIRE(!repairs.found.empty());
  CHECK(repairs.found[0].edits.at(0).kind == Edit::Kind::add);
  check_powers_of_two(repairs.found[0].game);
}

TEST_CASE("two edits are tried where one will not do, and none may serve") {
  const Repairs two = repairs_of("# expect: n % 5 != 0\n-1\n-2");
  REQUIRE(!two.found.empty());
  CHECK(two.found[0].edits.size() == 2);
  for (int n = 1; n <= 40; ++n)
    CHECK((naive_outcome(two.found[0].game, n) == Outcome::win) == (n % 5 != 0));

  const Repairs none = repairs_of("# expect: is_prime(n)\n-1\n-2");
  CHECK(none.found.empty());
  CHECK_FALSE(none.as_it_is);
  CHECK(none.obstacle.limit == Limit::none);
}
