// Sums are judged on the whole game, by solvers that know nothing of groups.
#include <map>
#include <set>

#include <vecgame/nim.hpp>

#include "runtime/solve/solve.hpp"
#include "runtime/tools/play/guide.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/naive.hpp"
#include "tests/support/scaled.hpp"

namespace vecgame {
namespace {

using namespace testing;

// The coordinates are dealt to three groups, and some to none. Every tuple lowers the plain sum.
Game random_sum(std::mt19937& random) {
  std::vector<int> owners{0, 1};
  for (int more = pick(random, 0, 3); more > 0; --more)
    owners.insert(owners.begin() + pick(random, 0, 2), pick(random, 0, 3));
  std::vector<Tuple> tuples;
  for (int group = 0; group < 3; ++group) {
    for (int count = pick(random, 1, 3); count > 0 && std::ranges::count(owners, group) > 0;) {
      Tuple tuple(owners.size());
      std::int64_t sum = 0;
      for (std::size_t i = 0; i < owners.size(); ++i)
        sum += tuple[i] = owners[i] == group ? pick(random, -3, 1) : 0;
      if (sum >= 0) continue;
      tuples.push_back(tuple);
      --count;
    }
  }
  return {std::vector<std::string>(owners.size()), tuples};
}

NimValue plain_value(const Game& game, const Position& position,
                     std::map<Position, NimValue>& known) {
  if (const auto found = known.find(position); found != known.end()) return found->second;
  std::set<NimValue> options;
  for (const Tuple& tuple : game.tuples()) {
    if (is_legal(position, tuple)) options.insert(plain_value(game, after(position, tuple), known));
  }
  NimValue value = 0;
  while (options.contains(value)) ++value;
  return known[position] = value;
}

const Game two_games(
    {"a", "b", "c", "d"},
    {{-1, -2, 0, 0}, {-2, -3, 0, 0}, {-3, -1, 0, 0}, {0, 0, -1, 0}, {0, 0, 0, -1}, {0, 0, -1, -1}});

TEST_CASE("a sum has the outcomes, values, counts and best moves of the whole game") {
  std::mt19937 random(31);
  for (int round = 0; round < scaled(60); ++round) {
    const Game game = random_sum(random);
    std::vector<Range> ranges(game.dimension());
    for (Range& range : ranges) {
      range.first = pick(random, 0, 3);
      range.last = range.first + pick(random, 0, round % 5 == 0 ? 0 : 2);
    }
    Question question{game, Box(ranges), Budget(), Engine::sum};
    if (round % 2 == 0) question.first_turn = 1 << pick(random, 4, 12);
    INFO(write_game(game) << "round " << round);
    std::map<Position, NimValue> known;
    std::vector<NimValue> expected;
    std::vector<std::uint64_t> counts;
    std::string letters;
    for (const Position& position : question.box.all()) {
      const NimValue value = expected.emplace_back(plain_value(game, position, known));
      counts.resize(std::max<std::size_t>(counts.size(), value + 1));
      ++counts[value];
      letters += value == 0 ? 'L' : 'W';
    }
    REQUIRE(nim_values(game, ranges, {Engine::sum}).values == expected);
    REQUIRE(nim_values(question, {}).counts == counts);
    REQUIRE(solve(question).outcomes == letters);
    REQUIRE(solve(question, {}).losses() == counts[0]);

    const auto guide = make_guide(question, Loser::plays_fair);
    Position position = question.box.at(question.box.size() - 1);
    REQUIRE(guide->outcome(position) == naive_outcome(game, position, 100'000));
    for (const Move played : guide->best_line(position).play.unfolded()) {
      for (const auto [move, outcome] : guide->choices(position)) {
        const bool wins = plain_value(game, after(position, game.tuples()[move]), known) == 0;
        REQUIRE(outcome == (wins ? Outcome::win : Outcome::loss));
        if (move == played) REQUIRE(wins == (known.at(position) != 0));
      }
      position = after(position, game.tuples()[played]);
    }
    REQUIRE(guide->legal_moves(position).empty());
  }
}

// The king's game has the value (c + d) % 2 + 2 * (min(c, d) % 2).
TEST_CASE("a far sum goes on rightly after very short turns") {
  const Game first({"a", "b"}, {{-1, -2}, {-2, -3}, {-3, -1}});
  std::mt19937 random(32);
  for (int round = 0; round < scaled(8); ++round) {
    const auto expected_at = [&](const Position& at) {
      const NimValue own = nim_values(first, ranges_at({at[0], at[1]}), {Engine::search}).values[0];
      return own ^ static_cast<NimValue>((at[2] + at[3]) % 2 + 2 * (std::min(at[2], at[3]) % 2));
    };
    const Position start{pick(random, 0, 60), pick(random, 0, 60), max_entry - pick(random, 0, 9),
                         pick(random, 1, 1 << 30)};
    Question question{two_games, Box(ranges_at(start)), Budget()};
    question.first_turn = 1 << pick(random, 4, 16);
    CAPTURE(start, question.first_turn);
    const Totals totals = nim_values(question, {});
    REQUIRE(totals.count(expected_at(start)) == 1);
    REQUIRE(totals.effort.summands.size() == 2);
    CHECK((totals.effort.summands[0].value ^ totals.effort.summands[1].value) ==
          expected_at(start));

    const auto guide = make_guide(question, Loser::tries_anything);
    const Move best = guide->best_move(start).value();
    for (const auto [move, outcome] : guide->choices(start)) {
      const bool wins = expected_at(after(start, two_games.tuples()[move])) == 0;
      REQUIRE(outcome == (wins ? Outcome::win : Outcome::loss));
      if (move == best) REQUIRE(wins == (expected_at(start) != 0));
    }
  }
}

TEST_CASE("a large box of a sum is read off its groups' periods") {
  const std::int64_t far = 1'000'000'000'000;
  const std::vector<Range> ranges{{3, 3}, {1, 1}, {far, far + 1}, {far - 20'000, far + 20'000}};
  const NimValues found = nim_values(two_games, ranges);
  REQUIRE(found.values.size() == 80'002);
  CHECK(found.effort.engine == Engine::sum);
  for (std::uint64_t index = 0; index < found.values.size(); index += 97) {
    const Position at = Box(ranges).at(index);
    REQUIRE(found.values[static_cast<std::size_t>(index)] ==
            (1 ^ static_cast<NimValue>((at[2] + at[3]) % 2 + 2 * (std::min(at[2], at[3]) % 2))));
  }
}

TEST_CASE("misere play and cycles are never summed") {
  const Game cyclic({"a", "b", "c"}, {{-1, 1, 0}, {1, -1, 0}, {0, -2, 0}, {0, 0, -1}, {0, 0, -2}});
  const Game passing({"a", "b"}, {{-1, 0}, {0, -1}, {0, 0}});
  std::mt19937 random(33);
  for (const Game* game : {&two_games, &cyclic, &passing}) {
    const Position start =
        game == &two_games ? Position{8, 8, 7, 8} : Position(game->dimension(), 17);
    Question question{*game, Box(ranges_at(start)), Budget(), Engine::sum, game == &two_games};
    CHECK_THROWS_AS(solve(question), Error);
    question.engine = Engine::automatic;
    question.first_turn = 1 << pick(random, 4, 12);
    const Outcome naive = naive_outcome(*game, start, 100'000, question.misere);
    const Solution found = solve(question);
    CHECK(found.effort.engine != Engine::sum);
    CHECK(found.outcomes[0] == static_cast<char>(naive));
    CHECK(make_guide(question, Loser::plays_fair)->outcome(start) == naive);
  }
}

}  // namespace
}  // namespace vecgame
