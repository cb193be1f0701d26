#include "compiler/export/solution/solution.hpp"

#include "compiler/export/solution/cases.hpp"
#include "compiler/export/solution/construction.hpp"
#include "compiler/export/solution/state_game.hpp"
#include "compiler/induction/derive.hpp"
#include "compiler/machine/interpreter.hpp"
#include "compiler/program.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/random_program.hpp"

using namespace vecgame;
using namespace vecgame::testing;

namespace {

bool is_within(const RegisterRanges& ranges, const Position& point) {
  for (std::size_t i = 0; i < ranges.size(); ++i) {
    if (point[i] < ranges[i].first || point[i] > ranges[i].last.value_or(point[i])) return false;
  }
  return true;
}

bool is_true(const Term& condition, const Position& point) {
  return claim_of(condition, point.size()).is_true_at(point, Budget());
}

// Null if the rule is illegal.
std::optional<Position> played(const Rule& rule, Position point) {
  if (!is_playable(rule, point)) return std::nullopt;
  for (std::size_t i = 0; i < point.size(); ++i) point[i] += rule.delta[i];
  return point;
}

void check_at(const Machine& machine, const Induction& induction, std::size_t number,
              const std::vector<ProofCase>& cases, const Position& point) {
  const auto by_formula = [&](const StateLemma& lemma, const Position& where) {
    return Claim(lemma.formula, machine.registers).is_true_at(where, Budget());
  };
  const auto covers = [&](const ProofCase& each) { return is_within(each.ranges, point); };
  const StateLemma& lemma = induction.lemmas[number];
  REQUIRE(std::ranges::count_if(cases, covers) == 1);
  const ProofCase& own = *std::ranges::find_if(cases, covers);
  const bool is_good = by_formula(lemma, point);
  CHECK(is_true(own.is_good, point) == is_good);
  for (const CaseMove& move : own.moves) {
    const Rule& rule = machine.states[lemma.state].rules[move.rule];
    const std::optional<Position> next = played(rule, point);
    REQUIRE(next);
    if (rule.ending != Ending::go_to) continue;
    const StateLemma& target = induction.of(rule.target, opponent(lemma.mover));
    CHECK(is_true(move.is_good, point) == by_formula(target, *next));
  }
  const std::vector<Rule>& rules = machine.states[lemma.state].rules;
  const auto is_legal = [&](const Rule& rule) { return is_playable(rule, point); };
  if (own.moves.size() != 1 || winner_after(rules[own.moves[0].rule], lemma.mover) != lemma.mover)
    CHECK(std::ranges::count_if(rules, is_legal) == std::ssize(own.moves));
}

void check_sample_game(const Machine& machine) {
  const auto [input, turns, winner] = find_sample_game(machine, Budget());
  Position start(machine.registers.size());
  start[0] = input;
  std::optional<Position> registers = played(start_rule(machine), start);
  std::size_t state = machine.start.state;
  Player mover = machine.start.player();
  std::optional<Player> ending = registers ? std::nullopt : std::optional(Player::second);
  for (const SampleGame::Turn& turn : turns) {
    REQUIRE((!ending && turn.state == state && turn.mover == mover && turn.registers == registers));
    const std::vector<Rule>& rules = machine.states[state].rules;
    if (!turn.rule) {
      for (const Rule& rule : rules) CHECK_FALSE(is_playable(rule, turn.registers));
      ending = opponent(mover);
      continue;
    }
    registers = played(rules[*turn.rule], turn.registers);
    REQUIRE(registers);
    ending = winner_after(rules[*turn.rule], mover);
    state = rules[*turn.rule].target;
    mover = opponent(mover);
  }
  CHECK(ending == winner);
}

const std::string even_program =
    "game g\nregisters a\nstart in A\nstate A:\n  (-2) and go to A\n  when a == 0: accept\n"
    "  when a == 1: reject\n";

}  // namespace

TEST_CASE("a solution's cases and sample game are true of random programs") {
  std::mt19937 random(16);
  const Budget budget;
  int written = 0;
  for (int round = 0; round < 40; ++round) {
    const std::string text = random_program(random);
    CAPTURE(text);
    const Program program(text);
    const Machine& machine = program.contents().machine;
    for (const Encoding encoding : {Encoding::packed, Encoding::one_hot, Encoding::minimal}) {
      Document document(Markup::latex, "");
      CHECK_NOTHROW(write_referee(document, machine, compile(program, encoding)));
    }
    check_sample_game(machine);
    if (machine.registers.size() > 2) continue;
    Induction induction = find_induction(machine, {2}, budget);
    for (std::size_t number = 0; number < induction.lemmas.size(); ++number) {
      StateLemma& lemma = induction.lemmas[number];
      if (lemma.formula.empty() || !has_next_formulas(machine, induction, lemma)) continue;
      ++written;
      // Every other program is written as if automata could not check it.
      lemma.follows = lemma.follows && round % 2 == 0;
      const std::vector<ProofCase> cases = cases_of_lemma(machine, induction, lemma, budget);
      for (const ProofCase& each : cases) CHECK((lemma.follows || !each.is_exact));
      for (std::int64_t digits = 0; digits < 25; ++digits) {
        Position point{digits % 5, digits / 5};
        point.resize(machine.registers.size());
        check_at(machine, induction, number, cases, point);
      }
    }
  }
  CHECK(written >= 40);
}

TEST_CASE("the winner of a sample game is the one who can force a win") {
  for (const char* rules :
       {"(-1) and go to A. (-3) and go to A. (-4) and go to A", "(-2) and go to A. reject"}) {
    const Program program(std::string("game g\nstart in A\nstate A: ") + rules);
    const SampleGame sample = find_sample_game(program.contents().machine, Budget());
    const Outcome outcome = interpret(program.contents().machine, sample.input, Budget()).outcome;
    CHECK(sample.winner == (outcome == Outcome::win ? Player::first : Player::second));
  }
}

TEST_CASE("a solution is not written from a wrong lemma, claim or tuple") {
  const Budget budget;
  const Program program(even_program);
  const Machine& machine = program.contents().machine;
  Game game = compile(program, GENERATE(Encoding::packed, Encoding::minimal));
  Induction induction = find_induction(machine, {2}, budget);
  const auto write = [&](const char* claim) {
    return write_solution(machine, game, Claim(claim), induction, {}, budget);
  };
  REQUIRE(write("n % 2 == 0").gaps.empty());
  CHECK_THROWS_AS(write("n % 2 == 0 or n == 1001"), OutOfReach);
  CHECK_THROWS_AS(write("n % 2 == 0 or is_square(n) and n > 100"), OutOfReach);

  SECTION("a lemma that does not follow") {
    StateLemma& lemma = induction.lemmas.back();
    lemma.formula = "a % 2 == 0 or a == 1001";
    lemma.first_wins = where_true(claim_of(machine, lemma), {2, 1}, budget);
  }
  SECTION("a tested lemma that does not follow") {
    for (StateLemma& lemma : induction.lemmas) lemma.follows = false;
    REQUIRE_FALSE(write("n % 2 == 0").gaps.empty());
    induction.lemmas.back().formula = "a % 2 == 0 or a == 251";
  }
  SECTION("a formula that is not its automaton") {
    induction.lemmas.back().formula = "a % 4 == 0";
  }
  SECTION("too few winning moves") {
    induction.lemmas.front().winning_rules.clear();
  }
  SECTION("a tuple that takes no code, or an answer that is too long") {
    std::vector<Tuple> tuples = game.tuples();
    --tuples[GENERATE(true, false) ? 1 : tuples.size() - 1].back();
    const auto names = game.state_names;
    game = Game(game.coordinates(), tuples, game.labels());
    game.state_names = names;
  }
  CHECK_THROWS_AS(write("n % 2 == 0"), OutOfReach);
}

TEST_CASE("a figure does without a layout that it cannot read") {
  using Shape = StateGraph::Shape;
  const StateGraph graph{{{"A", Shape::first}, {"B", Shape::second}}, {{{0, 1}, "1, 2"}}};
  const auto with = [&](const std::string& plain) {
    return tikz_figure(graph, [&](const std::string& /*dot*/) { return plain; });
  };
  const std::string nodes = "graph 1 3 1\nnode 0 0.5 0.25 1 1\nnode 1 2.5 0.75 1 1\n";
  const std::string edge = "edge 0 1 4 1 1 1 1 2 2 2 2 00000 1.5 0.5 solid black\n";
  CHECK(with(nodes + edge + "stop\n").find("at (1.50, 0.50) {1, 2}") != std::string::npos);
  for (const std::string& plain : {std::string(), nodes + "stop\n", nodes + edge, edge + "stop\n",
                                   nodes + "edge 0 1 2 1 1 2 2 0 1 1\nstop\n"})
    CHECK(with(plain) == tikz_figure(graph, {}));
}

TEST_CASE("a solution numbers the tuples of rules that share a line") {
  const auto tuples_of = [](const std::string& separator) {
    const Program program("game g\nregisters a\nstart in A\nstate A: (-2) and go to A" + separator +
                          "when a == 0: accept" + separator + "when a == 1: reject\n");
    Document document(Markup::markdown, "");
    write_referee(document, program.contents().machine, compile(program));
    return std::move(document).finish();
  };
  CHECK(tuples_of(". ") == tuples_of("\n"));
  CHECK(tuples_of(". ").find("refute for rule 3") != std::string::npos);
}
