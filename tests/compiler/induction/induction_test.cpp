#include "compiler/induction/induction.hpp"

#include "compiler/machine/interpreter.hpp"
#include "compiler/program.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/naive.hpp"
#include "tests/support/programs.hpp"
#include "tests/support/random_program.hpp"

using namespace vecgame;
using namespace vecgame::testing;

namespace {

// (W1) to (W5) of the forum thread.
const std::string thread_lemmas = R"(lemma S1, F1: is_pow2(a + 2*b + 1)
lemma S2: a == 0 and b == 0
lemma S3: a == 0 and is_pow2(b + 1)
lemma S4, F4: is_pow2(a + b + 1)
lemma S5: is_pow2(a + 1) and b == 0
)";

Induction induction_of(const std::string& text) {
  return find_induction(Program(text).contents().machine, {2}, Budget());
}

// By the interpreter, from an opening that sets the registers.
Outcome interpreted_at(Machine machine, const StateLemma& lemma, Delta registers) {
  registers[0] -= 1;
  const bool is_first = lemma.mover == Player::first;
  const std::size_t opening = machine.states.size();
  machine.states.push_back(
      {"Set", {{.delta = registers, .target = is_first ? opening + 1 : lemma.state}}});
  machine.states.push_back({"Wait", {{.delta = Delta(registers.size()), .target = lemma.state}}});
  machine.start = {.state = opening};
  return interpret(machine, 1, Budget({.max_positions = 3000})).outcome;
}

}  // namespace

TEST_CASE("the thread's lemmas are proved, and so are those that are found") {
  for (const std::string& text :
       {shipped_program("power_of_two") + thread_lemmas, shipped_program("power_of_two"),
        shipped_program("power_of_two_guarded"), shipped_program("multiple_of_three")}) {
    const Induction induction = induction_of(text);
    INFO(text << induction.obstacle.text);
    CHECK(induction.is_proved());
    for (const StateLemma& lemma : induction.lemmas) CHECK(!lemma.formula.empty());
  }
}

TEST_CASE("a changed lemma is named, however far out it is wrong") {
  const std::string program = shipped_program("power_of_two");
  const auto first_line = static_cast<std::size_t>(std::ranges::count(program, '\n')) + 1;
  const std::string whole = program + thread_lemmas;
  const std::string change = GENERATE(" or a == 0 and b == 2", " or a == 2^40 and b == 0");
  for (std::size_t line = 0, end = 0; line < 5; ++line) {
    end = thread_lemmas.find('\n', end + 1);
    const Induction induction =
        induction_of(std::string(whole).insert(program.size() + end, change));
    INFO(line << change);
    REQUIRE(induction.refutation);
    CHECK(induction.lemmas[induction.refutation->lemma].line == first_line + line);
    CHECK_FALSE(induction.refutation->first_wins);
    CHECK_FALSE(induction.refutation->is_relative);
  }
}

TEST_CASE("lemmas that only lean on each other are not proved") {
  // Past 1,000 the first player can only wait, and never wins.
  const Induction induction = induction_of(R"(game circular
registers a
lemma A, B: true
start in A
state A: go to B. when a < 1000: accept
state B: go to A)");
  CHECK_FALSE(induction.refutation);
  for (const StateLemma& lemma : induction.lemmas)
    CHECK(lemma.status == StateLemma::Status::tested);
}

TEST_CASE("no false lemma is proved, and no true one refuted") {
  std::mt19937 random(41);
  int proved = 0;
  int refuted = 0;
  for (int round = 0; round < 40; ++round) {
    const std::string text = random_program(random);
    Machine machine = Program(text).contents().machine;
    const std::string& name = machine.registers.back();
    if (round % 2 == 0)
      machine.lemmas = {
          {machine.start.state, machine.start.player(),
           std::array{name + " > 0", name + " % 2 == 0", name + " >= 0"}[pick(random, 0, 2)], 1}};
    INFO(text);
    const Induction induction =
        find_induction(machine, {2}, Budget().with_at_most_time(std::chrono::milliseconds(300)));
    if (const auto& refutation = induction.refutation) {
      Delta registers;
      for (const BigInt& value : refutation->registers)
        registers.push_back(static_cast<std::int64_t>(value));
      const Outcome outcome =
          interpreted_at(machine, induction.lemmas[refutation->lemma], registers);
      if (outcome != Outcome::undecided)
        REQUIRE((outcome == Outcome::win) == refutation->first_wins);
      ++refuted;
    }
    for (const StateLemma& lemma : induction.lemmas) {
      if (lemma.status != StateLemma::Status::proved) continue;
      ++proved;
      for (int look = 0; look < 12; ++look) {
        Delta registers(machine.registers.size());
        for (std::int64_t& value : registers) value = pick(random, 0, 1 << pick(random, 0, 6));
        const Outcome outcome = interpreted_at(machine, lemma, registers);
        if (outcome != Outcome::undecided)
          REQUIRE((outcome == Outcome::win) ==
                  lemma.first_wins->accepts({registers.begin(), registers.end()}));
      }
    }
  }
  CHECK(proved > 5);
  CHECK(refuted > 2);
}
