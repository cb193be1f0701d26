#include "compiler/induction/potential.hpp"

#include <algorithm>

#include "compiler/program.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/programs.hpp"
#include "tests/support/random_program.hpp"

using namespace vecgame;
using namespace vecgame::testing;

namespace {

// Checks an argument against the moves themselves, from all registers below 4.
class TerminationChecker {
 public:
  TerminationChecker(const Machine& machine, const Induction& induction, Termination::Scope scope)
      : machine_(machine), induction_(induction), scope_(scope) {
    for (std::size_t digits = 0; digits < std::size_t{1} << (2 * machine.registers.size());
         ++digits) {
      Position point;
      for (std::size_t i = 0; i < machine.registers.size(); ++i)
        point.push_back(static_cast<std::int64_t>(digits >> (2 * i) & 3U));
      for (std::size_t lemma = 0; lemma < induction.lemmas.size(); ++lemma) add_moves(lemma, point);
    }
  }

  bool accepts(const std::vector<PotentialStep>& steps) const {
    std::vector<Played> left = moves_;
    for (const PotentialStep& step : steps) {
      if (!std::ranges::all_of(left, [&](const Played& each) { return obeys(step, each, left); }))
        return false;
      std::erase_if(left, [&](const Played& each) { return step.struck.contains(each.move); });
    }
    const auto empties = [](const Played& each) { return std::ranges::max(each.after) == 0; };
    return left.empty() &&
           (scope_ != Termination::Scope::nonzero || std::ranges::none_of(moves_, empties));
  }

 private:
  struct Played {
    LemmaMove move;
    std::size_t target;
    Position before;
    Position after;
  };

  bool is_good(const StateLemma& lemma, const Position& point) const {
    return !lemma.follows || lemma.first_wins->accepts({point.begin(), point.end()});
  }

  void add_moves(std::size_t number, const Position& point) {
    const StateLemma& lemma = induction_.lemmas[number];
    const std::vector<Rule>& rules = machine_.states[lemma.state].rules;
    if (scope_ == Termination::Scope::nonzero && std::ranges::max(point) == 0) return;
    const bool can_win =
        lemma.follows && std::ranges::any_of(rules, [&](const Rule& rule) {
          return is_playable(rule, point) && winner_after(rule, lemma.mover) == Player::first;
        });
    for (std::size_t i = 0; i < rules.size(); ++i) {
      if (rules[i].ending != Ending::go_to || !is_playable(rules[i], point)) continue;
      Position after = point;
      std::ranges::transform(point, rules[i].delta, after.begin(), std::plus{});
      const std::size_t target = induction_.number_of(rules[i].target, opponent(lemma.mover));
      if (scope_ != Termination::Scope::winning) {
        moves_.push_back({{induction_.first_of(lemma.state), i},
                          induction_.first_of(rules[i].target),
                          point,
                          after});
      } else if (is_good(lemma, point) &&
                 (!lemma.follows || is_good(induction_.lemmas[target], after)) &&
                 (lemma.mover == Player::second ||
                  (!can_win && std::ranges::count(lemma.winning_rules, i) > 0))) {
        moves_.push_back({{number, i}, target, point, after});
      }
    }
  }

  static std::int64_t value_at(const PotentialStep& step, std::size_t lemma,
                               const Position& point) {
    std::int64_t value = 0;
    for (std::size_t i = 0; i < point.size(); ++i) value += step.weights[i] * point[i];
    for (const auto& [region, heights] : step.heights) {
      bool is_within = heights.contains(lemma);
      for (std::size_t i = 0; i < point.size(); ++i)
        is_within = is_within && region[i].first <= point[i] &&
                    point[i] <= region[i].last.value_or(point[i]);
      if (is_within) value += heights.at(lemma);
    }
    return value;
  }

  static bool is_on_cycle(const Played& move, const std::vector<Played>& left) {
    std::set<std::size_t> reached{move.target};
    for (std::size_t size = 0; std::exchange(size, reached.size()) != reached.size();) {
      for (const Played& each : left) {
        if (reached.contains(each.move.first)) reached.insert(each.target);
      }
    }
    return reached.contains(move.move.first);
  }

  static bool obeys(const PotentialStep& step, const Played& move,
                    const std::vector<Played>& left) {
    const bool is_struck = step.struck.contains(move.move);
    if (step.among.empty()) return !is_struck || !is_on_cycle(move, left);
    if (!step.among.contains(move.move)) {
      return !is_struck && std::ranges::none_of(step.among, [&](const LemmaMove& each) {
        return each.first == move.move.first || each.first == move.target;
      });
    }
    const std::int64_t after = value_at(step, move.target, move.after);
    return after >= 0 &&
           after + (is_struck ? 1 : 0) <= value_at(step, move.move.first, move.before);
  }

  const Machine& machine_;
  const Induction& induction_;
  Termination::Scope scope_;
  std::vector<Played> moves_;
};

// No lemma is known, so the first player may need any rule.
Induction without_lemmas(const Machine& machine) {
  Induction induction;
  const std::vector<ByPlayer<bool>> turns = find_turns(machine);
  for (std::size_t state = 0; state < turns.size(); ++state) {
    for (const Player mover : both_players) {
      if (!turns[state][mover]) continue;
      induction.lemmas.push_back({state, mover});
      for (std::size_t i = 0; i < machine.states[state].rules.size(); ++i)
        induction.lemmas.back().winning_rules.push_back(i);
    }
  }
  return induction;
}

}  // namespace

TEST_CASE("the argument that play ends is true of random programs") {
  std::mt19937 random(17);
  std::map<Termination::Scope, int> found;
  for (int round = 0; round < 600; ++round) {
    const std::string text = round == 0 ? shipped_program("power_of_four") : random_program(random);
    CAPTURE(text);
    const Machine machine = Program(text).contents().machine;
    Induction induction = without_lemmas(machine);
    std::optional<Termination> termination = find_termination(machine, induction, Budget());
    if (!termination && machine.registers.size() == 1 && found[Termination::Scope::winning] < 10) {
      induction = find_induction(machine, {2}, Budget().with_at_most_positions(2000));
      termination = find_termination(machine, induction, Budget());
    }
    if (!termination) continue;
    ++found[termination->scope];
    REQUIRE(TerminationChecker(machine, induction, termination->scope).accepts(termination->steps));
  }
  CHECK(found[Termination::Scope::all] > 100);
  CHECK(found[Termination::Scope::nonzero] > 0);
  CHECK(found[Termination::Scope::winning] > 5);
}

TEST_CASE("play may end though no one potential falls, and a wrong potential is caught") {
  const std::string doubling = R"(game doubling
registers a, b, c
start in There
state There: (-1, +2, 0) and go to There. when a == 0: go to Back
state Back: (+2, -1, 0) and go to Back. when b == 0: )";
  const Machine machine = Program(doubling + "(c -1) and go to There").contents().machine;
  const Induction induction = without_lemmas(machine);
  const std::optional<Termination> termination = find_termination(machine, induction, Budget());
  REQUIRE(termination);
  const TerminationChecker checker(machine, induction, Termination::Scope::all);
  CHECK(checker.accepts(termination->steps));
  for (std::size_t i = 0; i < termination->steps.size(); ++i) {
    std::vector<PotentialStep> wrong = termination->steps;
    std::ranges::fill(wrong[i].weights, 1);
    if (wrong[i].among.empty()) wrong.erase(wrong.begin() + static_cast<std::ptrdiff_t>(i));
    CHECK_FALSE(checker.accepts(wrong));
  }

  const Machine endless = Program(doubling + "go to There").contents().machine;
  CHECK_FALSE(find_termination(endless, without_lemmas(endless), Budget()));
}
