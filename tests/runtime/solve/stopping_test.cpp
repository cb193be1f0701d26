// Whenever the work is stopped, each answer is the true one or undecided.
#include <atomic>
#include <map>
#include <set>
#include <thread>

#include <vecgame/compile.hpp>
#include <vecgame/period.hpp>
#include <vecgame/prove.hpp>
#include <vecgame/solve.hpp>

#include "runtime/engines/search/value_search.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/naive.hpp"
#include "tests/support/programs.hpp"

using namespace vecgame;
using namespace vecgame::testing;

namespace {

// Stops the work at random: by a position limit, by an interrupt once so many inputs are done, or
// by an interrupt from another thread after so many microseconds.
class Stopper {
 public:
  Stopper(std::mt19937& random, int inputs, int microseconds) {
    options.engine = std::array{Engine::automatic, Engine::search, Engine::sweep, Engine::leap,
                                Engine::proof}[pick(random, 0, 4)];
    options.limits.interrupt = &is_stopped_;
    const int kind = pick(random, 0, 2);
    const int last = pick(random, 0, inputs);
    const std::chrono::microseconds delay(pick(random, 0, microseconds));
    if (kind == 0) {
      options.limits.max_positions = std::uint64_t{1} << pick(random, 0, 12);
    } else if (kind == 1 && inputs > 0) {
      options.progress = [this, last](std::uint64_t done, std::uint64_t /*total*/) {
        if (std::cmp_greater_equal(done, last)) is_stopped_ = true;
      };
    } else {
      timer_ = std::thread([this, delay] {
        std::this_thread::sleep_for(delay);
        is_stopped_ = true;
      });
    }
  }

  ~Stopper() {
    if (timer_.joinable()) timer_.join();
  }

  SolveOptions options;

 private:
  std::atomic<bool> is_stopped_ = false;
  std::thread timer_;
};

bool is_power_of_two(std::int64_t n) {
  return (n & (n - 1)) == 0;
}

}  // namespace

TEST_CASE("a stopped solve gives true letters, and a reason for the rest") {
  const Game game = compile(Program(shipped_program("power_of_two")));
  std::mt19937 random(11);
  std::map<char, int> seen;
  for (int round = 0; round < 60; ++round) {
    const int last = pick(random, 20, 260);
    const Stopper stopper(random, last, 3000);
    const auto [outcomes, effort] = solve(game, {1, last}, stopper.options);
    REQUIRE(std::ssize(outcomes) == last);
    for (int n = 1; n <= last; ++n) {
      if (outcomes[n - 1] != '?') REQUIRE(outcomes[n - 1] == (is_power_of_two(n) ? 'W' : 'L'));
      ++seen[outcomes[n - 1]];
    }
    REQUIRE(contains(outcomes, "?") == (effort.limit != Limit::none));
  }
  CHECK(std::min({seen['W'], seen['L'], seen['?']}) > 50);
}

TEST_CASE("a stopped verify never says that a false claim holds, whatever it skips") {
  using Verdict = Verification::Verdict;
  const Game game = compile(Program(shipped_program("power_of_two")));
  std::mt19937 random(12);
  std::map<Verdict, int> seen;
  for (int round = 0; round < 240; ++round) {
    const int last = pick(random, 20, round % 4 == 0 ? 260 : 60);
    const int stride = std::array{1, 1, 7, last}[pick(random, 0, 3)];
    const int wrong_at = round % 2 == 0 ? 0 : stride * pick(random, 1, last / stride);
    const auto expectation = [&](const Position& position) -> std::optional<bool> {
      if (position[0] % stride != 0) return std::nullopt;
      return is_power_of_two(position[0]) != (position[0] == wrong_at);
    };
    std::vector<Range> ranges(game.dimension());
    ranges[0] = {1, last};
    const Stopper stopper(random, last, 3000);
    const Verification result = verify(game, expectation, ranges, stopper.options);
    INFO("round " << round);
    ++seen[result.verdict];
    REQUIRE((result.verdict == Verdict::undecided) == (result.effort.limit != Limit::none));
    if (wrong_at != 0) REQUIRE(std::cmp_less(result.agreed, wrong_at));
    if (result.verdict == Verdict::holds) {
      REQUIRE(std::cmp_equal(result.agreed, last));
    } else {
      REQUIRE(std::cmp_equal(result.position[0], result.agreed + 1));
      if (result.verdict == Verdict::fails) REQUIRE(result.position[0] == wrong_at);
    }
  }
  CHECK(std::min({seen[Verdict::holds], seen[Verdict::fails], seen[Verdict::undecided]}) > 5);
}

TEST_CASE("a stopped grundy gives true values and periods, or none") {
  const Game game({"heap"}, {{-1}, {-3}, {-4}});
  constexpr std::array<std::uint32_t, 7> period{0, 1, 0, 1, 2, 3, 2};  // from Winning Ways
  std::mt19937 random(13);
  std::map<bool, int> seen;
  for (int round = 0; round < 100; ++round) {
    Stopper stopper(random, 0, 2000);
    if (stopper.options.engine == Engine::leap) stopper.options.engine = Engine::automatic;
    const int first = pick(random, 0, 1 << pick(random, 0, 14));
    const auto [values, effort] = nim_values(game, {first, first + 7}, stopper.options);
    for (std::size_t i = 0; i < values.size(); ++i) REQUIRE(values[i] == period[(first + i) % 7]);
    REQUIRE((effort.limit == Limit::none) == (values.size() == 8));
    ++seen[effort.limit == Limit::none];
    const Period found = vecgame::period(game, {PeriodMode::values, stopper.options.limits});
    if (found.limit == Limit::none) REQUIRE(found.period == 7);
  }
  CHECK(std::min(seen[false], seen[true]) > 0);
}

TEST_CASE("a stopped prove gives the true verdict, or undecided") {
  using Verdict = Proof::Verdict;
  const Game game = compile(Program(shipped_program("multiple_of_three")));
  const std::vector<std::pair<std::string, std::string>> claims{
      {"n % 3 == 0", ""},
      {"n % 3 == 0 or n == 20", "20"},
      {"n % 3 == 0 and n != 201", "201"},
      {"n % 3 == 0 or n == 10^12", "1000000000000"}};
  std::mt19937 random(14);
  std::map<Verdict, int> seen;
  for (int round = 0; round < 100; ++round) {
    const auto& [claim, counterexample] = claims[round % claims.size()];
    const Stopper stopper(random, 0, 1 << pick(random, 6, 15));
    const Proof proof = prove(game, claim, {2, stopper.options.limits});
    ++seen[proof.verdict];
    if (proof.verdict == Verdict::undecided) continue;
    REQUIRE(proof.verdict == (counterexample.empty() ? Verdict::proved : Verdict::fails));
    REQUIRE(proof.counterexample == counterexample);
  }
  CHECK(std::min({seen[Verdict::proved], seen[Verdict::fails], seen[Verdict::undecided]}) > 0);
}
