#include "compiler/export/solution/solution.hpp"

#include <array>

#include "compiler/export/solution/construction.hpp"
#include "compiler/induction/potential.hpp"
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
  return Claim(claim_syntax(condition), {"x0", "x1", "x2"}).is_true_at(point, Budget());
}

// Null if the rule is illegal.
std::optional<Position> played(const Rule& rule, Position point) {
  if (!is_playable(rule, point)) return std::nullopt;
  for (std::size_t i = 0; i < point.size(); ++i) point[i] += rule.delta[i];
  return point;
}

// What must fall, in lexicographic order.
std::pair<std::int64_t, std::int64_t> rank_of(const MachinePotential& potential, std::size_t lemma,
                                              const Position& point) {
  std::int64_t sum = 0;
  for (std::size_t i = 0; i < point.size(); ++i) sum += potential.weights[i] * point[i];
  std::size_t region = 0;
  while (!is_within(potential.regions[region], point)) ++region;
  const std::int64_t height = potential.heights[region].at(lemma);
  return {potential.scale == 0 ? sum : potential.scale * sum + height, height};
}

void check_at(const Machine& machine, const Induction& induction, std::size_t number,
              const std::vector<ProofCase>& cases, const MachinePotential& potential,
              const Position& point) {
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
    const bool stays_good = by_formula(target, *next);
    CHECK(is_true(move.is_good, point) == stays_good);
    const std::array in_scope{
        true, std::ranges::max(point) > 0,
        is_good && stays_good && (move.is_chosen || lemma.mover == Player::second)};
    if (!in_scope[static_cast<std::size_t>(potential.scope)]) continue;
    CHECK(rank_of(potential, &target - induction.lemmas.data(), *next) <
          rank_of(potential, number, point));
  }
}

}  // namespace

TEST_CASE("a solution's cases and potential are true of random programs") {
  std::mt19937 random(16);
  const Budget budget;
  int written = 0;
  for (int round = 0; round < 40; ++round) {
    const std::string text = random_program(random);
    CAPTURE(text);
    const Program program(text);
    const Machine& machine = program.contents().machine;
    for (const Encoding encoding : {Encoding::packed, Encoding::one_hot}) {
      Document document(Markup::latex, "");
      CHECK_NOTHROW(write_referee(document, machine, compile(program, encoding)));
    }
    if (machine.registers.size() > 2) continue;
    const Induction induction = find_induction(machine, {2}, budget);
    if (!induction.is_proved() ||
        std::ranges::count(induction.lemmas, "", &StateLemma::formula) > 0)
      continue;
    ++written;
    std::vector<std::vector<ProofCase>> cases;
    cases.reserve(induction.lemmas.size());
    for (const StateLemma& lemma : induction.lemmas)
      cases.push_back(cases_of_lemma(machine, induction, lemma, budget));
    const MachinePotential potential = widest_potential(machine, induction, budget);
    for (std::size_t number = 0; number < cases.size(); ++number) {
      for (std::int64_t digits = 0; digits < 25; ++digits) {
        Position point{digits % 5, digits / 5};
        point.resize(machine.registers.size());
        check_at(machine, induction, number, cases[number], potential, point);
      }
    }
  }
  CHECK(written >= 8);
}

TEST_CASE("a solution is not written from a wrong lemma, claim or tuple") {
  const Budget budget;
  const Program program(
      "game g\nregisters a\nstart in A\nstate A:\n  (-2) and go to A\n  when a == 0: accept\n"
      "  when a == 1: reject\n");
  const Machine& machine = program.contents().machine;
  Game game = compile(program, {});
  Induction induction = find_induction(machine, {2}, budget);
  const auto write = [&](const char* claim) {
    return write_solution(machine, game, Claim(claim), induction, Markup::markdown, budget);
  };
  REQUIRE(write("n % 2 == 0").starts_with("# Solution"));
  CHECK_THROWS_AS(write("n % 2 == 0 or n == 1001"), OutOfReach);

  SECTION("a lemma that does not follow") {
    StateLemma& lemma = induction.lemmas.back();
    lemma.formula = "a % 2 == 0 or a == 1001";
    lemma.first_wins = where_true(claim_of(machine, lemma), {2, 1}, budget);
  }
  SECTION("a formula that is not its automaton") {
    induction.lemmas.back().formula = "a % 4 == 0";
  }
  SECTION("too few winning moves") {
    induction.lemmas.front().winning_rules.clear();
  }
  SECTION("a tuple that takes no code") {
    std::vector<Tuple> tuples = game.tuples();
    --tuples[1].back();
    const auto names = game.state_names;
    game = Game(game.coordinates(), tuples, game.labels());
    game.state_names = names;
  }
  CHECK_THROWS_AS(write("n % 2 == 0"), OutOfReach);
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
