#include "compiler/induction/derive.hpp"

#include <algorithm>
#include <numeric>
#include <set>

#include <vecgame/error.hpp>

#include "compiler/induction/simplify.hpp"

namespace vecgame {
namespace {

// Formulas that are derived from derived ones may double in length each time.
constexpr std::size_t max_derived_length = 1000;

Term legality_of(const Rule& rule) {
  Term legal = constant_term(1);
  const auto add = [&](std::size_t index, Operation comparison, std::int64_t bound) {
    legal =
        joined(Operation::logical_and, legal,
               {.operation = comparison, .operands = {register_term(index), constant_term(bound)}});
  };
  for (const auto [index, comparison, bound] : rule.guard) add(index, comparison, bound);
  for (std::size_t i = 0; i < rule.delta.size(); ++i) {
    if (rule.delta[i] < 0) add(i, Operation::greater_equal, -rule.delta[i]);
  }
  return legal;
}

Term opposite_of(Term condition) {
  if (condition.is_constant()) return constant_term(condition.is_true() ? 0 : 1);
  condition.operation = negated(condition.operation);
  if (!is_comparison(condition.operation)) {
    for (Term& operand : condition.operands) operand = opposite_of(std::move(operand));
  }
  return condition;
}

}  // namespace

Term condition_of(const Machine& machine, const StateLemma& lemma, const Budget& budget) {
  const std::size_t registers = machine.registers.size();
  return simplified(condition_of(claim_of(machine, lemma), registers, registers),
                    RegisterRanges(registers), budget);
}

bool has_next_formulas(const Machine& machine, const Induction& induction,
                       const StateLemma& lemma) {
  return std::ranges::none_of(machine.states[lemma.state].rules, [&](const Rule& rule) {
    return rule.ending == Ending::go_to &&
           induction.of(rule.target, opponent(lemma.mover)).formula.empty();
  });
}

std::string derived_formula(const Machine& machine, const Induction& induction,
                            const StateLemma& lemma, const Budget& budget) try {
  const std::vector<Rule>& rules = machine.states[lemma.state].rules;
  if (!has_next_formulas(machine, induction, lemma) || rules.size() > max_derived_length) return "";
  const std::size_t registers = machine.registers.size();
  const bool is_first = lemma.mover == Player::first;
  const Operation join = is_first ? Operation::logical_or : Operation::logical_and;
  Term whole = constant_term(is_first ? 0 : 1);
  for (const Rule& rule : rules) {
    Term is_good = constant_term(winner_after(rule, lemma.mover) == Player::first ? 1 : 0);
    if (rule.ending == Ending::go_to) {
      std::vector<Term> after(registers);
      for (std::size_t i = 0; i < registers; ++i) after[i] = register_term(i, rule.delta[i]);
      const StateLemma& next = induction.of(rule.target, opponent(lemma.mover));
      is_good = substituted(condition_of(machine, next, budget), after, registers);
    }
    const Term legal = legality_of(rule);
    whole =
        joined(join, whole, joined(negated(join), is_first ? legal : opposite_of(legal), is_good));
  }
  StateLemma derived{lemma.state, lemma.mover};
  derived.formula =
      claim_syntax(simplified(whole, RegisterRanges(registers), budget), machine.registers);
  if (derived.formula.size() > max_derived_length) return "";
  return claim_of(machine, derived).text();
} catch (const Error&) {
  return "";  // A register is named as a keyword is.
}

std::vector<std::string> claim_at_sums(const Machine& machine, const Claim& claim, int base) {
  constexpr std::size_t max_summed_registers = 4;
  const std::size_t registers = machine.registers.size();
  if (registers > max_summed_registers) return {};
  std::set<int> factors{0, 1, 2, base};
  if (registers <= 2) factors.insert({3, 4, base * base});
  std::vector<LinearForm> sums{{.constant = 0}, {.constant = 1}, {.constant = 2}, {.constant = 3}};
  for (std::size_t i = 0; i < registers; ++i) {
    for (const LinearForm& shorter : std::exchange(sums, {})) {
      for (const int factor : factors) sums.emplace_back(shorter).factors.emplace_back(factor);
    }
  }
  std::ranges::stable_sort(sums, {}, [](const LinearForm& sum) {
    return std::accumulate(sum.factors.begin(), sum.factors.end(), sum.constant);
  });
  const Term condition = condition_of(claim, 1, 1);
  std::vector<std::string> formulas;
  for (const LinearForm& sum : sums) {
    if (const Term value = linear_term(sum); !value.is_constant())
      formulas.push_back(
          claim_syntax(substituted(condition, {value}, registers), machine.registers));
  }
  return formulas;
}

}  // namespace vecgame
