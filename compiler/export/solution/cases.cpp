#include "compiler/export/solution/cases.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <vecgame/error.hpp>

#include "compiler/induction/derive.hpp"
#include "compiler/induction/simplify.hpp"

namespace vecgame {
namespace {

// A formula as its author wrote it, and its simplified term.
struct StatedFormula {
  Claim claim;
  Term term;
  std::optional<Automaton> set;
};

StatedFormula stated_formula(const Machine& machine, const StateLemma& lemma,
                             const Budget& budget) {
  return {claim_of(machine, lemma), condition_of(machine, lemma, budget),
          lemma.follows ? lemma.first_wins : std::nullopt};
}

// Null if no automaton in this base expresses the claim.
std::optional<Automaton> automaton_if_any(const Claim& claim, Alphabet alphabet,
                                          const Budget& budget) try {
  return where_true(claim, alphabet, budget);
} catch (const OutOfReach&) {
  budget.check();
  return std::nullopt;
} catch (const Error&) {
  return std::nullopt;  // A part that `and` would skip has no value.
}

std::vector<Term> registers_after(const RegisterRanges& ranges, const Delta& delta) {
  std::vector<Term> values;
  values.reserve(ranges.size());
  for (std::size_t i = 0; i < ranges.size(); ++i) {
    values.push_back(ranges[i].last == ranges[i].first ? constant_term(ranges[i].first + delta[i])
                                                       : register_term(i, delta[i]));
  }
  return values;
}

class CaseMaker {
 public:
  // The state whose cases are wanted, and the condition for a position in it to be good.
  struct Subject {
    const State* state;
    Player mover;
    Player next;  // who moves after a `go to`
    StatedFormula good;
    std::vector<std::size_t> winning_rules;
    std::int64_t tested_to;
  };

  CaseMaker(const Machine& machine, const Induction& induction, Subject subject,
            const Budget& budget)
      : machine_(machine), induction_(induction), subject_(std::move(subject)), budget_(budget) {}

  std::vector<ProofCase> run(const RegisterRanges& ranges, std::optional<Player> only_mover) && {
    std::vector<ProofCase> cases;
    for (const RuleCase& each : split_by_rules(*subject_.state, only_mover, ranges, budget_))
      cases.push_back(make(each));
    return cases;
  }

 private:
  // Throws OutOfReach unless, within the case, the term says what the formula says after the delta.
  // Returns whether automata showed that.
  bool check(const Term& term, const StatedFormula& formula, const Delta& delta,
             const RegisterRanges& ranges) const {
    const Claim claim = claim_of(term, ranges.size());
    const auto set =
        formula.set ? automaton_if_any(claim, formula.set->alphabet, budget_) : std::nullopt;
    if (set) {
      const Automaton wrong = intersection(
          combine(*set, preimage(*formula.set, delta, budget_), std::not_equal_to{}, budget_),
          where_within(ranges, induction_.base, budget_), budget_);
      if (!is_empty(wrong, budget_)) fail_at(*least_member(wrong, budget_));
      return true;
    }
    for (const Position& point : samples_within(ranges, subject_.tested_to)) {
      budget_.check();
      Position next = point;
      std::ranges::transform(point, delta, next.begin(), std::plus{});
      if (differ(claim, point, formula.claim, next)) fail_at({point.begin(), point.end()});
    }
    return false;
  }

  bool differ(const Claim& one, const Position& here, const Claim& other,
              const Position& there) const try {
    return one.is_true_at(here, budget_) != other.is_true_at(there, budget_);
  } catch (const Error&) {
    return false;  // The values are too large to tell.
  }

  [[noreturn]] void fail_at(const std::vector<BigInt>& registers) const {
    std::string where;
    for (std::size_t i = 0; i < registers.size(); ++i)
      where += fmt::format(" {}={}", machine_.registers[i], registers[i].str());
    throw OutOfReach(
        fmt::format("no solution is written, because a case of {} fails at{}; the claim or a lemma "
                    "may be false there",
                    subject_.state->name, where));
  }

  // The formula after the delta, simplified within the case.
  Term restated(const StatedFormula& formula, const Delta& delta,
                const RegisterRanges& ranges) const {
    Term result = simplified(
        substituted(formula.term, registers_after(ranges, delta), ranges.size()), ranges, budget_);
    check(result, formula, delta, ranges);
    return result;
  }

  CaseMove move_by(std::size_t number, const RegisterRanges& ranges) {
    const Rule& rule = subject_.state->rules[number];
    CaseMove move{number, registers_after(ranges, rule.delta)};
    if (rule.ending == Ending::go_to) {
      if (!next_.contains(rule.target)) {
        next_.emplace(rule.target,
                      stated_formula(machine_, induction_.of(rule.target, subject_.next), budget_));
      }
      move.is_good = restated(next_.at(rule.target), rule.delta, ranges);
    } else {
      move.is_good = constant_term(winner_after(rule, subject_.mover) == Player::first ? 1 : 0);
    }
    const bool is_in_strategy =
        rule.ending != Ending::go_to || std::ranges::count(subject_.winning_rules, number) > 0;
    move.is_chosen = subject_.mover == Player::first && is_in_strategy && move.is_good != Term{};
    return move;
  }

  ProofCase make(const RuleCase& rule_case) {
    const auto& [ranges, legal] = rule_case;
    const bool is_first = subject_.mover == Player::first;
    const Operation join = is_first ? Operation::logical_or : Operation::logical_and;
    const Delta none(ranges.size());
    ProofCase result{.ranges = ranges,
                     .is_good = restated(subject_.good, none, ranges),
                     .by_moves = constant_term(is_first ? 0 : 1)};
    const auto wins_at_once = [&](std::size_t number) {
      return winner_after(subject_.state->rules[number], subject_.mover) == Player::first;
    };
    Term by_chosen;
    result.is_exact = true;
    for (const std::size_t number : legal) {
      CaseMove& move = result.moves.emplace_back(move_by(number, ranges));
      const Rule& rule = subject_.state->rules[number];
      if (rule.ending == Ending::go_to) {
        move.is_chosen = move.is_chosen && std::ranges::none_of(legal, wins_at_once);
        result.is_exact = result.is_exact && next_.at(rule.target).set;
      }
      result.by_moves = joined(join, result.by_moves, move.is_good);
      if (move.is_chosen) by_chosen = joined(join, by_chosen, move.is_good);
    }
    result.is_exact = check(result.by_moves, subject_.good, none, ranges) && result.is_exact;
    if (is_first && by_chosen != result.by_moves) check(by_chosen, subject_.good, none, ranges);
    return result;
  }

  const Machine& machine_;
  const Induction& induction_;
  Subject subject_;
  const Budget& budget_;
  std::map<std::size_t, StatedFormula> next_;  // by state
};

}  // namespace

// A shared state has the same cases for both players, so that they can be written together.
std::vector<ProofCase> cases_of_lemma(const Machine& machine, const Induction& induction,
                                      const StateLemma& lemma, const Budget& budget) {
  const bool is_shared = std::ranges::count(induction.lemmas, lemma.state, &StateLemma::state) > 1;
  return CaseMaker(
             machine, induction,
             {&machine.states[lemma.state], lemma.mover, opponent(lemma.mover),
              stated_formula(machine, lemma, budget), lemma.winning_rules, induction.tested_to},
             budget)
      .run(RegisterRanges(machine.registers.size()),
           is_shared ? std::nullopt : std::optional(lemma.mover));
}

std::vector<ProofCase> cases_of_start(const Machine& machine, const Induction& induction,
                                      const Claim& claim, const Budget& budget) {
  const std::size_t count = machine.registers.size();
  const State start{"the start", {start_rule(machine)}};
  RegisterRanges inputs(count, OpenRange{0, 0});
  inputs[0] = {1, std::nullopt};
  StatedFormula good{claim, condition_of(claim, 1, count)};
  if (induction.of(machine.start.state, machine.start.player()).follows)
    good.set = automaton_if_any(claim, {induction.base, count}, budget);
  return CaseMaker(machine, induction,
                   {&start,
                    Player::first,
                    machine.start.player(),
                    std::move(good),
                    {0},
                    max_tested_input},
                   budget)
      .run(inputs, Player::first);
}

}  // namespace vecgame
