#include "runtime/proof/finder/loops/loop_prover.hpp"

#include <functional>
#include <random>

#include <fmt/format.h>
#include <vecgame/compile.hpp>

#include "runtime/game/notation.hpp"
#include "runtime/proof/checker/checker.hpp"
#include "runtime/proof/finder/loops/levels.hpp"
#include "runtime/proof/finder/mona.hpp"
#include "runtime/solve/prove.hpp"
#include "runtime/solve/proved_outcomes.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/naive.hpp"
#include "tests/support/programs.hpp"
#include "tests/support/shell.hpp"

namespace vecgame {
namespace {

using testing::pick;

Finding by_loops(const Game& game, int base, const Hints& hints = {}) {
  return LoopProver(
             game, input_ranges(game, {1, max_entry}), {base}, [](int) { return false; }, hints,
             Budget(), Budget())
      .run();
}

// A loop over the digits of n that keeps a second value, between tests by constants. Some never
// end.
std::string random_digit_program(std::mt19937& random, int base) {
  const auto one_of = [&](const std::vector<std::string>& texts) {
    const std::string& text = texts[random() % texts.size()];
    const int small = pick(random, 0, 2);
    const int modulus = pick(random, 2, 3);
    return fmt::format(fmt::runtime(text), fmt::arg("b", base), fmt::arg("c", small),
                       fmt::arg("m", modulus));
  };
  std::string text =
      "game g\nmain(n) {\n" + one_of({"let s = {c}", "let s = {c}; n += {c}", "let s = n % {m}",
                                      "let s = 0; n = {m} * n - {c}"});
  text += "\nwhile " + one_of({"n > {c}", "n >= {b}", "n % {b} == 0", "n != 1"}) + " {\n";
  text += one_of({"s += n % {b}", "s = (s + n % {b}) % {m}", "s += 1", "s = 1 - s",
                  "if n % {b} == 1 {{ s += 1 }}", "if n % {b} == s {{ reject }}",
                  "if s == {c} + 1 {{ break }}; s = n % {b}"});
  text += "\n" + one_of({"n = n / {b}", "n /= {b}", "n = (n - 1) / {b}", "n = n / {b} / {b}"});
  text += "\n}\nif " + one_of({"s % {m} == 1", "s == {c}", "s > {c} and n < 2", "n + s == {m}"});
  return text + " { accept }\nreject\n}";
}

// It copies the input, which so needs a weight that changes.
constexpr const char* copying_program = R"(game copying. registers n, a, b, c
  start (n -1, a +1) and go to Drain
  state Drain: (n -1, a +1) and go to Drain. when n == 0: go to Copy
  state Copy: (a -1, b +1, c +1) and go to Copy. when a == 0: go to Test
  state Test: (b -2) and go to Test. when b == 0: go to Halve. when b == 1: (b -1) and go to Last
  state Halve: (c -2, a +1) and go to Halve. when c == 0: go to Copy
  state Last: when c <= 1: accept. when c >= 2: reject)";

Certificate copying_proof() {
  const Proof proof = prove(compile(Program(copying_program)), "is_pow2(n)");
  REQUIRE(proof.verdict == Proof::Verdict::proved);
  return std::get<Certificate>(read_any_certificate(Source("proof", proof.certificate)));
}

bool is_valid_for_mona(const Certificate& certificate) {
  const std::string output = testing::Shell().run(
      "cat > f <<'END'\n" + write_mona(certificate, Budget()) + "END\nmona -q f");
  const bool is_valid = ::contains(output, "Formula is valid");
  REQUIRE((is_valid || ::contains(output, "counter-example")));
  return is_valid;
}

TEST_CASE("what is proved loop by loop agrees with the interpreter, and no false claim is proved") {
  std::mt19937 random(24);
  int proved = 0;
  for (int round = 0; round < 16; ++round) {
    const int base = round % 4 == 3 ? 3 : 2;
    const std::string text = random_digit_program(random, base);
    INFO(text);
    const Program program(text);
    const Encoding encoding = round == 4       ? Encoding::minimal
                              : round % 2 == 0 ? Encoding::packed
                                               : Encoding::one_hot;
    std::optional<Certificate> certificate = by_loops(compile(program, encoding), base).certificate;
    if (!certificate) continue;
    ++proved;
    REQUIRE_FALSE(find_flaw(*certificate, Budget()));
    const Automaton won = Subject(certificate->game, {}).proved(*certificate, true, Budget());
    const std::int64_t far = (std::int64_t{1} << 40) - 20;
    for (const Range inputs : {Range{1, 100}, Range{far, far + 40}}) {
      std::string outcomes;
      for (std::int64_t n = inputs.first; n <= inputs.last; ++n)
        outcomes += won.accepts({n}) ? 'W' : 'L';
      REQUIRE(outcomes == testing::interpreted(program, inputs, {}).outcomes);
      std::vector<BigInt> first(certificate->game.dimension());
      first[0] = inputs.first;
      const std::string run = proved_outcomes(*certificate, first, 0, outcomes.size());
      REQUIRE((!run.empty() && outcomes.starts_with(run)));
    }
    // The claim is that the first player always does as at n = 1.
    const std::string outcomes = testing::interpreted(program, {1, 100}, {}).outcomes;
    certificate->claim = outcomes[0] == 'W' ? "true" : "false";
    if (const std::size_t other = outcomes.find_first_not_of(outcomes[0]);
        other != std::string::npos)
      REQUIRE(check(write_certificate(*certificate)).counterexample == std::to_string(other + 1));
  }
  CHECK(proved >= 10);
}

TEST_CASE("a player's choice of a number is proved without a guess") {
  std::mt19937 random(3);
  for (int round = 0; round < 6; ++round) {
    const int factor = pick(random, 2, 5);
    const int divisor = pick(random, 1, 3);
    const std::string text =
        fmt::format("game g\nmain(n) {{ {} chooses d in {}..n / {}; if {} * d + 1 == n {{ {} }}",
                    round % 2 == 0 ? "first" : "second", round % 3, divisor, factor,
                    round % 2 == 0 ? "accept }; reject" : "reject }; accept");
    INFO(text);
    const Program program(text);
    const Certificate certificate = by_loops(compile(program), 2).certificate.value();
    REQUIRE_FALSE(find_flaw(certificate, Budget()));
    const Automaton won = Subject(certificate.game, {}).proved(certificate, true, Budget());
    std::string outcomes;
    for (int n = 1; n <= 60; ++n) outcomes += won.accepts({n}) ? 'W' : 'L';
    CHECK(outcomes == testing::interpreted(program, {1, 60}, {}).outcomes);
  }
}

TEST_CASE("a program that never ends for one input is not proved loop by loop") {
  const auto obstacle = [](const std::string& input) {
    const Program program("game g\nmain(n) { while n == " + input + " { n = n / 2 * 2 }; accept }");
    return by_loops(compile(program), 2).obstacle.text;
  };
  CHECK(::contains(obstacle("6"), "draws"));
  // No sample meets this draw, and calling it a win is consistent. Only the potential can tell.
  CHECK(::contains(obstacle("1000"), "that play ends"));
}

TEST_CASE("right and wrong hints lead to the same theorem") {
  const Game game = compile(Program(R"(game g. registers a, b. start in Divide
    state Divide: (a -2, b +1) and go to Divide. when a == 0 and b > 0: go to Pour
      when a == 1 and b == 0: accept. when a == 1 and b > 0: reject
    state Pour: (a +1, b -1) and go to Pour. when b == 0: go to Divide)"));
  for (const char* formula :
       {"is_pow2(a + 2*b)", "a % 3 == 0", "is_pow2(a + 2*b) or a == 2^59 + 5", "is_prime(a)"}) {
    INFO(formula);
    Hints hints;
    for (const auto& [code, entry] : states_of(game).by_code)
      hints.emplace(code, Claim(formula, {"a", "b"}));
    Certificate certificate = by_loops(game, 2, hints).certificate.value();
    certificate.claim = "is_pow2(n)";
    CHECK(check(certificate, Budget()).verdict == Proof::Verdict::proved);
    CHECK(certificate.is_uniform());
  }
}

TEST_CASE(
    "the checker and MONA accept lemmas with slots and levels, and refuse each kind of damage") {
  const Certificate proof = copying_proof();
  REQUIRE_FALSE(proof.is_uniform());
  CHECK(is_valid_for_mona(proof));
  const auto for_levels = [](const std::function<void(Level&)>& change) {
    return [change](Certificate& each) {
      for (Lemma& lemma : each.lemmas) std::ranges::for_each(lemma.levels, change);
    };
  };
  const auto for_slots = [](Slot::Kind kind, Slot replacement) {
    return [=](Certificate& each) {
      for (Lemma& lemma : each.lemmas) {
        if (lemma.slots[0].kind == kind) lemma.slots[0] = replacement;
      }
    };
  };
  const std::vector<std::function<void(Certificate&)>> damages{
      for_levels([](Level& level) { level.weights[2] = 0; }),
      for_slots(Slot::Kind::exactly, {Slot::Kind::at_least, 0}),
      for_slots(Slot::Kind::exactly, {Slot::Kind::exactly, 1}),
      for_slots(Slot::Kind::at_least, {Slot::Kind::at_least, 1}),
      for_slots(Slot::Kind::at_least, {Slot::Kind::exactly, 0}),
      for_slots(Slot::Kind::exactly, {Slot::Kind::exactly, -1}),
      for_slots(Slot::Kind::exactly, {}),
      for_levels([](Level& level) { level.offset = 0; }),
      for_levels([](Level& level) { level.weights[0] = -1; }),
      for_levels([](Level& level) { level.weights.pop_back(); }),
      [](Certificate& each) { each.lemmas[0].slots.pop_back(); },
      [](Certificate& each) { each.lemmas[0].levels.clear(); },
  };
  for (std::size_t i = 0; i < damages.size(); ++i) {
    INFO("damage " << i);
    Certificate damaged = proof;
    damages[i](damaged);
    CHECK(check(damaged, Budget()).verdict == Proof::Verdict::invalid);
    CHECK(check(write_certificate(damaged)).verdict == Proof::Verdict::invalid);
    if (i < 2) CHECK_FALSE(is_valid_for_mona(damaged));
  }
}

TEST_CASE("a counter that varies may not gain weight") {
  // From x, n goes up by 1, and from y down by 1: play never ends. The levels fall at n = 0 and 1.
  const Automaton all = constant_automaton({2, 1}, true);
  Certificate endless{Game({"n", "x", "y"}, {{1, -1, 1}, {-1, 1, -1}}),
                      "true",
                      2,
                      {0},
                      {0},
                      {{{0, 1, 0}, true, 0, {0}, all}, {{0, 0, 1}, false, 0, {}, all}}};
  for (std::int64_t weights = 0; weights < 16; ++weights) {
    for (std::int64_t offsets = 0; offsets < 16; ++offsets) {
      endless.lemmas[0].levels = {{{weights % 4}, offsets % 4}};
      endless.lemmas[1].levels = {{{weights / 4}, offsets / 4}};
      REQUIRE(find_flaw(endless, Budget()));
    }
  }
  // Here n goes up by 1 and down by 2, which does end, but not for these levels.
  Certificate ending = endless;
  ending.game = Game({"n", "x", "y"}, {{1, -1, 1}, {-2, 1, -1}});
  ending.lemmas[0].levels = {{{2}, 3}};
  ending.lemmas[1].levels = {{{2}, 0}};
  CHECK_FALSE(find_flaw(ending, Budget()));
  ending.lemmas[0].levels = {{{3}, 3}};
  CHECK(find_flaw(ending, Budget()));
}

TEST_CASE("whatever damage to slots and levels the checker lets through leaves the lemmas true") {
  const Certificate proof = copying_proof();
  std::mt19937 random(5);
  int refused = 0;
  int compared = 0;
  for (int round = 0; round < 60; ++round) {
    Certificate damaged = proof;
    Lemma& lemma = damaged.lemmas[random() % damaged.lemmas.size()];
    Slot& slot = lemma.slots[random() % lemma.slots.size()];
    if (slot.is_read()) {
      lemma.automaton.accepting[random() % lemma.automaton.size()].flip();
    } else if (round % 3 == 0) {
      lemma.is_won = !lemma.is_won;
    } else {
      slot = {round % 3 == 1 ? Slot::Kind::at_least : Slot::Kind::exactly, pick(random, 0, 1)};
    }
    if (find_flaw(damaged, Budget())) {
      ++refused;
      continue;
    }
    for (int sample = 0; sample < 8; ++sample) {
      Position position = lemma.control;
      std::vector<BigInt> counters;
      for (std::size_t i = 0; i < damaged.counters.size(); ++i) {
        position[damaged.counters[i]] =
            lemma.slots[i].value + (lemma.slots[i].is_exact() ? 0 : pick(random, 0, 2));
        counters.emplace_back(position[damaged.counters[i]]);
      }
      if (!lemma.automaton.accepts(lemma.tracks_at(counters).value())) continue;
      const Outcome outcome = testing::naive_outcome(damaged.game, position, 500);
      if (outcome == Outcome::undecided) continue;
      REQUIRE(outcome == (lemma.is_won ? Outcome::win : Outcome::loss));
      ++compared;
    }
  }
  CHECK(refused > 25);
  CHECK(compared > 10);
}

TEST_CASE("levels are found for a loop within a loop, and none for a loop that only pours") {
  // Lemma 0 pours x into y, and lemma 1 pours it back. Going from 1 to 0 takes `fee` from x.
  const auto has_levels = [](std::int64_t fee) {
    const Slot zero{Slot::Kind::exactly, 0};
    std::vector<Lemma> lemmas{
        {.slots = {{}, {}}}, {.slots = {{}, {}}}, {.slots = {zero, {}}}, {.slots = {{}, zero}}};
    const std::vector<loops::Citation> citations{{0, 0, {-1, 1}}, {0, 2, {0, 0}},
                                                 {2, 1, {0, 0}},  {1, 1, {1, -1}},
                                                 {1, 3, {0, 0}},  {3, 0, {-fee, 0}}};
    return loops::find_levels(lemmas, citations, Budget());
  };
  CHECK(has_levels(1));
  CHECK_FALSE(has_levels(0));
}

}  // namespace
}  // namespace vecgame
