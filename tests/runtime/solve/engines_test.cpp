#include <vecgame/compile.hpp>

#include "runtime/solve/by_search.hpp"
#include "runtime/solve/solve.hpp"
#include "runtime/solve/spread.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/naive.hpp"
#include "tests/support/programs.hpp"

using namespace vecgame;
using namespace vecgame::testing;

namespace {

std::string powers_of_two_up_to(int last) {
  std::string letters;
  for (int n = 1; n <= last; ++n) letters += (n & (n - 1)) == 0 ? 'W' : 'L';
  return letters;
}

Sink keeping(std::string& outcomes) {
  return {[&](std::string_view letters) {
    outcomes += letters;
    return true;
  }};
}

struct SearchRun {
  std::string outcomes;
  bool has_spread;
  bool has_restarted;
};

SearchRun search_range(const Game& game, Range inputs, unsigned threads) {
  const Question question{
      .game = game, .box = Box(game, inputs), .budget = Budget(), .threads = threads};
  std::string outcomes;
  const Sink sink = keeping(outcomes);
  Stream stream(question, sink);
  Findings findings;
  SearchSolver solver({question, question.budget, findings});
  solver.advance(stream, question.box.size());
  return {outcomes, solver.has_spread(), solver.has_restarted()};
}

}  // namespace

TEST_CASE("inputs that share little are searched on several threads", "[threads]") {
  const Program program(shipped_program("squares"));
  const SearchRun run = search_range(compile(program), {150, 280}, 3);
  CHECK(run.has_spread);
  CHECK(run.outcomes == interpreted(program, {150, 280}, {}).outcomes);
}

TEST_CASE("threads deliver in order, and stop before the first undecided position", "[threads]") {
  const Game game({"n"}, {{-1}});
  const Question question{game, Box(game, Range{1, 100'000}), Budget()};
  const std::int64_t gap = GENERATE(1, 2, 77'777, 200'000);
  std::string outcomes;
  const Sink sink = keeping(outcomes);
  Stream stream(question, sink);
  spread(stream, 90'000, Engine::search, 4, question.budget, [&](const Budget& /*share*/) {
    return [&](const Position& position) {
      const std::int64_t n = position[0];
      return n == gap ? Outcome::undecided : (n & (n - 1)) == 0 ? Outcome::win : Outcome::loss;
    };
  });
  CHECK(
      (outcomes == powers_of_two_up_to(static_cast<int>(std::min<std::int64_t>(gap - 1, 90'000)))));
}

TEST_CASE("a search that dropped too much starts again, with the same answers") {
  const SearchRun run = search_range(shipped_game("records/fewest_tuples"), {1, 140}, 1);
  CHECK(run.has_restarted);
  CHECK(run.outcomes == powers_of_two_up_to(140));
}

TEST_CASE("every engine answers undecided when its budget is spent") {
  const Game game = compile(Program(shipped_program("power_of_two")));
  const Engine engine =
      GENERATE(Engine::automatic, Engine::search, Engine::sweep, Engine::leap, Engine::proof);
  const Range inputs = GENERATE(Range{5000, 5009}, Range{1 << 30, (1 << 30) + 9});
  const std::atomic<bool> is_interrupted = true;
  const std::vector<std::pair<Limits, Limit>> cases{
      {{.deadline = std::chrono::steady_clock::now()}, Limit::time},
      {{.interrupt = &is_interrupted}, Limit::interrupt},
      {{.memory = 100}, Limit::memory}};
  for (const auto& [limits, limit] : cases) {
    const Solution solution = solve(game, inputs, {.engine = engine, .limits = limits});
    CHECK(solution.outcomes == "??????????");
    CHECK(solution.effort.limit == limit);
  }
}

TEST_CASE("the proof engine agrees with the search on boxes of random games") {
  std::mt19937 random(16);
  std::size_t compared = 0;
  for (int round = 0; round < 60; ++round) {
    const Game game = random_game(random, 2);
    std::vector<Range> ranges;
    for (std::size_t i = 0; i < game.dimension(); ++i) {
      const int first = pick(random, 0, 20);
      ranges.push_back({first, first + (pick(random, 0, 2) == 0 ? 0 : pick(random, 1, 40))});
    }
    const bool misere = round % 3 == 0;
    const Limits limits{.max_positions = 3000, .memory = 1 << 20};
    const std::string proved = solve(game, ranges, {Engine::proof, misere, 1, limits}).outcomes;
    if (proved[0] == '?') continue;
    const std::string searched = solve(game, ranges, {Engine::search, misere, 1, limits}).outcomes;
    INFO(write_game(game));
    for (std::size_t i = 0; i < proved.size(); ++i) {
      if (proved[i] == '?' || searched[i] == '?') continue;
      REQUIRE(proved[i] == searched[i]);
      ++compared;
    }
  }
  CHECK(compared > 2000);
}

TEST_CASE("a proof answers far positions and near ones") {
  const Game game = compile(Program(shipped_program("power_of_two")));
  constexpr std::int64_t far = std::int64_t{1} << 40;
  CHECK(solve(game, {far - 2, far + 1}, {Engine::proof}).outcomes == "LLWL");
  CHECK((solve(game, {1, 200'000}, {Engine::proof}).outcomes == powers_of_two_up_to(200'000)));
}

TEST_CASE("a proof verifies a huge range, or finds its least counterexample") {
  using Verdict = Verification::Verdict;
  const Game game = compile(Program(shipped_program("power_of_two")));
  const auto judge = [&](const char* claim, Range inputs, const char* filter = "true") {
    return verify({game, Box(game, inputs), Budget()},
                  Statement::of(Claim(claim)).where(Claim(filter)));
  };
  const Range all{1, max_entry};
  CHECK(judge("is_pow2(n)", all).verdict == Verdict::holds);
  CHECK(judge("is_pow2(n) or n > 10^18", all).verdict == Verdict::holds);
  CHECK(judge("is_pow2(n) or n == 10^18", all).position[0] == max_entry);
  CHECK(judge("is_pow2(n) and n < 2^50", all).position[0] == std::int64_t{1} << 50);
  CHECK(judge("false", {(1 << 30) + 1, max_entry}).position[0] == std::int64_t{1} << 31);
  CHECK(judge("false", all, "n % 3 == 0").verdict == Verdict::holds);
  CHECK(judge("false", all, "n > 10^9 and n % 3 == 1").position[0] == 1 << 30);
  CHECK_FALSE(judge("false", all, "n > 10^18").has_compared);
  // No automaton tells squares, so this claim is compared letter by letter.
  CHECK(judge("is_pow2(n) or (is_square(n) and n > 10^6)", all).position[0] == 1'002'001);
}
