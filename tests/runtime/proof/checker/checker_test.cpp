#include "runtime/proof/checker/checker.hpp"

#include <functional>

#include <vecgame/compile.hpp>

#include "runtime/proof/finder/mona.hpp"
#include "runtime/proof/finder/prover.hpp"
#include "runtime/solve/prove.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/naive.hpp"
#include "tests/support/programs.hpp"
#include "tests/support/shell.hpp"

using namespace vecgame;
using namespace vecgame::testing;
using Verdict = Proof::Verdict;

namespace {

Certificate proof_of(const Game& game, const std::string& claim) {
  return std::get<Certificate>(
      read_any_certificate(Source("proof", prove(game, claim).certificate)));
}

Certificate example_proof() {
  return proof_of(compile(Program(shipped_program("power_of_two"))), "is_pow2(n)");
}

bool mona_accepts(const Certificate& certificate) {
  const std::string output =
      Shell().run("cat > f <<'END'\n" + write_mona(certificate, Budget()) + "END\nmona -q f");
  const bool is_valid = contains(output, "Formula is valid");
  REQUIRE((is_valid || contains(output, "counter-example")));
  return is_valid;
}

void replace_tuple(Certificate& certificate, std::size_t move, const Tuple& tuple) {
  std::vector<Tuple> tuples = certificate.game.tuples();
  tuples.at(move) = tuple;
  certificate.game = Game(certificate.game.coordinates(), tuples);
}

// Changes one number of the certificate, and keeps its shape.
void damage(Certificate& certificate, std::mt19937& random) {
  Lemma& lemma = certificate.lemmas[random() % certificate.lemmas.size()];
  Automaton& automaton = lemma.automaton;
  const std::size_t state = random() % automaton.size();
  const std::size_t move = random() % certificate.game.tuples().size();
  Tuple tuple = certificate.game.tuples()[move];
  tuple[random() % tuple.size()] += random() % 2 == 0 ? 1 : -1;
  switch (random() % 5) {
    case 0: return replace_tuple(certificate, move, tuple);
    case 1:
      automaton.next[state][random() % automaton.alphabet.size()] =
          static_cast<AutomatonState>(random() % automaton.size());
      return;
    case 2: automaton.accepting[state].flip(); return;
    case 3: lemma.offset = pick(random, 0, 5); return;
    default: lemma.is_won = !lemma.is_won;
  }
}

}  // namespace

TEST_CASE("the checker and MONA accept a true proof, and refuse each kind of damage") {
  const Certificate proof = example_proof();
  CHECK(check(proof, Budget()).verdict == Verdict::proved);
  CHECK(mona_accepts(proof));
  const auto start_lemma = [](Certificate& certificate) -> Automaton& {
    return std::ranges::max_element(certificate.lemmas, {},
                                    [](const Lemma& lemma) {
                                      return std::ranges::max(lemma.control) == 0 && lemma.is_won
                                                 ? lemma.automaton.size()
                                                 : 0;
                                    })
        ->automaton;
  };
  const std::vector<std::function<void(Certificate&)>> damages{
      [](Certificate& each) {
        replace_tuple(each, 2, {-3, 1, 0, 7, -1, -6});
      },
      [&](Certificate& each) { start_lemma(each).next[0][1] = 0; },
      [&](Certificate& each) { start_lemma(each).accepting.flip(); },
      [](Certificate& each) {
        each.weights = {1, 2};
      },
      [](Certificate& each) { each.claim = "is_pow2(n) or n == 1000"; },
      [](Certificate& each) { each.lemmas.clear(); },
  };
  for (std::size_t i = 0; i < damages.size(); ++i) {
    INFO("damage " << i);
    Certificate damaged = proof;
    damages[i](damaged);
    CHECK(check(damaged, Budget()).verdict == (i == 4 ? Verdict::fails : Verdict::invalid));
    CHECK_FALSE(mona_accepts(damaged));
  }
}

TEST_CASE("lemmas that support each other in a circle prove nothing") {
  // Play never ends, but it alternates between two sets of positions.
  const Automaton all = constant_automaton({2, 1}, true);
  const Certificate circular{
      Game({"n", "x", "y"}, {{-1, 1, 0}, {0, -1, 1}, {0, 1, -1}}),     "true", 2, {0}, {1},
      {{{0, 0, 1}, true, 0, {2}, all}, {{0, 1, 0}, false, 0, {}, all}}};
  CHECK(contains(find_flaw(circular, Budget()).value(), "lemma 0"));
}

TEST_CASE("a malformed certificate is invalid") {
  const Certificate proof = proof_of(Game({"n"}, {{-1}}), "n % 2 == 1");
  const std::vector<std::function<void(Certificate&)>> damages{
      [](Certificate& each) { each.weights = {-1}; },
      [](Certificate& each) { each.counters = {1}; },
      [](Certificate& each) { each.base = 1; },
      [](Certificate& each) { each.lemmas[0].offset = -1; },
      [](Certificate& each) { each.lemmas[0].control = {}; },
      [](Certificate& each) { each.lemmas[0].moves = {1}; },
      [](Certificate& each) { each.lemmas[0].automaton.next[0][1] = 99; },
      [](Certificate& each) { each.lemmas[0].automaton.accepting.clear(); },
      [](Certificate& each) {
        each.lemmas[0].automaton = {{2, 1}, {{1, 1}, {1, 1}}, {true, false}};
      },
  };
  for (const auto& apply : damages) {
    Certificate damaged = proof;
    apply(damaged);
    CHECK(check(damaged, Budget()).verdict == Verdict::invalid);
  }
}

TEST_CASE("whatever damage the checker lets through leaves the lemmas true") {
  // The first tuple fills the other counters, which the rest then empty.
  const auto [counters, game] =
      GENERATE(std::pair(1U, Game({"a", "b"}, {{-1, 0}, {-2, 1}, {0, -1}})),
               std::pair(2U, Game({"a", "b"}, {{-2, 1}, {0, -1}})),
               std::pair(3U, Game({"a", "b", "c"}, {{-1, 1, 1}, {0, -1, 0}, {0, 0, -1}})));
  Domain domain = input_ranges(game, {1, max_entry});
  std::fill_n(domain.begin() + 1, counters - 1, Range{0, max_entry});
  const Certificate proof = Prover(game, domain, {2}, false, Budget()).run().certificate.value();
  REQUIRE(proof.counters.size() == counters);
  std::mt19937 random(9);
  int refused = 0;
  int compared = 0;
  for (int round = 0; round < 200; ++round) {
    Certificate damaged = proof;
    damage(damaged, random);
    if (find_flaw(damaged, Budget())) {
      ++refused;
      continue;
    }
    for (const Lemma& lemma : damaged.lemmas) {
      for (int sample = 0; sample < 8; ++sample) {
        Position position = lemma.control;
        std::vector<BigInt> point;
        point.reserve(damaged.counters.size());
        for (const std::size_t counter : damaged.counters)
          point.emplace_back(position[counter] = pick(random, 0, counters == 1 ? 15 : 3));
        if (!lemma.automaton.accepts(point)) continue;
        REQUIRE(naive_outcome(damaged.game, position) ==
                (lemma.is_won ? Outcome::win : Outcome::loss));
        ++compared;
      }
    }
  }
  CHECK(refused > 100);
  CHECK(compared > 50);
}
