#include "runtime/proof/finder/prover.hpp"

#include <map>

#include <vecgame/prove.hpp>
#include <vecgame/solve.hpp>

#include "runtime/proof/automata/claim_automaton.hpp"
#include "runtime/proof/checker/checker.hpp"
#include "runtime/proof/checker/subject.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/naive.hpp"

using namespace vecgame;
using namespace vecgame::testing;
using Verdict = Proof::Verdict;

TEST_CASE("a claim's automaton agrees with its value") {
  for (const int base : {2, 3, 4, 10}) {
    std::vector<std::string> texts{"n % 7 == 2",
                                   "(2 * n + 1) % 5 < 3",
                                   "17 <= n and n != 100 or n == 3",
                                   "n % 4",
                                   "n % 0 > 9",
                                   "(n - 5) % 3 == 0",
                                   "(n % 2 == 0) == (n > 40)",
                                   "not n",
                                   "(n % 6 + 1) % 4 >= 2",
                                   "is_power(n + 1, " + std::to_string(base * base) + ")"};
    if (base == 2 || base == 4)
      texts.insert(texts.end(), {"is_pow2(n)", "is_power(n, 8)", "is_odious(3 * n)", "is_evil(n)"});
    for (const std::string& text : texts) {
      INFO(text << " in base " << base);
      const Claim claim(text);
      const Automaton automaton = claim_automaton(claim, {0}, base, Budget());
      std::optional<BigInt> least;
      for (int n = 600; n >= 0; --n) {
        REQUIRE(automaton.accepts({n}) == claim.is_true_at(Position{n}, Budget()));
        if (automaton.accepts({n})) least = n;
      }
      CHECK(smallest(minimise(automaton, Budget()), Budget()) == least);
    }
  }
  for (const char* text : {"is_prime(n)", "is_power(n, 3)", "n * n > 5", "popcount(n) == n"}) {
    CHECK_THROWS_AS(claim_automaton(Claim(text), {0}, 2, Budget()), OutOfReach);
  }
}

TEST_CASE("on random games and claims, every verdict agrees with the search") {
  std::mt19937 random(10);
  std::map<Verdict, int> seen;
  for (int round = 0; round < 60; ++round) {
    const Game game = random_game(random, 2);
    const Limits limits{.max_positions = 50'000, .memory = 1 << 20};
    const std::string outcomes = solve(game, {0, 150}, {Engine::search, false, 1, limits}).outcomes;
    // The period that best fits the first outcomes, and sometimes a late exception to it.
    int period = 1;
    while (period < 12 && outcomes.substr(1, 20) != outcomes.substr(1 + period, 20)) ++period;
    std::string claim = "false";
    for (int n = 1; n <= period; ++n) {
      if (outcomes[n] == 'W')
        claim += " or n % " + std::to_string(period) + " == " + std::to_string(n % period);
    }
    if (round % 3 == 0)
      claim = std::string("(")
                  .append(claim)
                  .append(") != (n == ")
                  .append(std::to_string(pick(random, 40, 150)))
                  .append(")");
    INFO(write_game(game) << claim);
    const Proof proof = prove(game, claim, {2, limits});
    const Verification checked = verify(game, claim, {1, 150}, {Engine::search, false, 1, limits});
    ++seen[proof.verdict];
    if (checked.verdict == Verification::Verdict::fails) {
      REQUIRE(proof.verdict == Verdict::fails);
      REQUIRE(proof.counterexample == std::to_string(checked.position[0]));
    } else if (proof.verdict == Verdict::fails) {
      REQUIRE(std::stoull(proof.counterexample) > checked.agreed);
    }
    if (!proof.certificate.empty()) REQUIRE(check(proof.certificate).verdict == proof.verdict);
  }
  CHECK(seen[Verdict::proved] > 15);
  CHECK(seen[Verdict::fails] > 15);
}

TEST_CASE("proofs of misere play agree with the naive solver, and prove nothing of normal play") {
  std::mt19937 random(21);
  int proved = 0;
  int rejected = 0;
  const Budget budget({.memory = 1 << 20});
  for (int round = 0; round < 60; ++round) {
    const Game game = random_game(random, 2);
    auto certificate =
        Prover(game, input_ranges(game, {1, max_entry}), {2}, true, budget).run().certificate;
    if (!certificate) continue;
    ++proved;
    INFO(write_game(game));
    const Automaton won = Subject(game, {}).proved(*certificate, true, budget);
    for (int n = 0; n <= 30; ++n) {
      Position start(game.dimension());
      start[0] = n;
      const Outcome outcome = naive_outcome(game, start, 3000, true);
      if (outcome != Outcome::undecided) REQUIRE(won.accepts({n}) == (outcome == Outcome::win));
    }
    certificate->misere = false;
    rejected += find_flaw(*certificate, budget) ? 1 : 0;
    if (auto normal = Prover(game, input_ranges(game, {1, max_entry}), {2}, false, budget)
                          .run()
                          .certificate) {
      normal->misere = true;
      REQUIRE(find_flaw(*normal, budget));
    }
  }
  CHECK(proved > 15);
  CHECK(rejected == proved);
}
