#include "runtime/checker/claim_automaton.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "runtime/checker/number_sets.hpp"

namespace vecgame {
namespace {

bool is_wanted(Operation comparison, int sign) {
  switch (comparison) {
    case Operation::equal: return sign == 0;
    case Operation::not_equal: return sign != 0;
    case Operation::less: return sign < 0;
    case Operation::less_equal: return sign <= 0;
    case Operation::greater: return sign > 0;
    default: return sign >= 0;
  }
}

class Translation {
 public:
  Translation(const Claim& claim, const std::vector<std::size_t>& counters, int base,
              const Budget& budget)
      : claim_(claim), budget_(budget), counters_(counters), alphabet_{base, counters.size()} {}

  Automaton truth(const Expression& expression) const {
    return where(expression, positive_numbers(alphabet_.base, budget_));
  }

 private:
  // The positions at which the expression's value is in the set.
  Automaton where(const Expression& expression, const Automaton& set) const {
    if (is_closed(expression))
      return constant_automaton(alphabet_, set.accepts({evaluate_constant(expression, budget_)}));
    if (const auto form = linear_form(expression)) return by_linear_form(set, *form, budget_);
    const auto& operands = expression.operands;
    if (const auto holds = condition(expression)) {
      const bool if_false = set.accepts({0});
      const bool if_true = set.accepts({1});
      return combine(
          *holds, *holds, [&](bool value, bool /*same*/) { return value ? if_true : if_false; },
          budget_);
    }
    if (operands.size() == 2 && is_closed(operands[1])) {
      const Natural constant = evaluate_constant(operands[1], budget_);
      switch (expression.operation) {
        case Operation::add:
          return where(operands[0], by_linear_form(set, {{1}, constant}, budget_));
        case Operation::subtract:
          return where(operands[0], by_linear_form(set, {{1}, -constant}, budget_));
        case Operation::remainder:
          return where(operands[0], constant == 0 ? set : by_remainder(set, constant, budget_));
        default: break;
      }
    }
    throw OutOfReach(expression.operation == Operation::call
                         ? fmt::format("no automaton expresses {}", expression.name)
                         : "the claim's arithmetic goes beyond +, and -, * and % by a constant");
  }

  // Null unless the expression is a test that automata can make.
  std::optional<Automaton> condition(const Expression& expression) const {
    const auto& operands = expression.operands;
    const int base = alphabet_.base;
    switch (expression.operation) {
      case Operation::logical_not: return complement(truth(operands[0]));
      case Operation::logical_and:
        return combine(truth(operands[0]), truth(operands[1]), std::logical_and{}, budget_);
      case Operation::logical_or:
        return combine(truth(operands[0]), truth(operands[1]), std::logical_or{}, budget_);
      case Operation::equal:
      case Operation::not_equal:
      case Operation::less:
      case Operation::less_equal:
      case Operation::greater:
      case Operation::greater_equal:
        return comparison(expression.operation, operands[0], operands[1]);
      case Operation::call: break;
      default: return std::nullopt;
    }
    if (expression.name == "is_pow2") return where(operands[0], powers_of(base, 2, budget_));
    if (expression.name == "is_odious") return where(operands[0], odious_numbers(base, budget_));
    if (expression.name == "is_evil")
      return where(operands[0], complement(odious_numbers(base, budget_)));
    if (expression.name != "is_power" || !is_closed(operands[1])) return std::nullopt;
    return where(operands[0], powers_of(base, evaluate_constant(operands[1], budget_), budget_));
  }

  Automaton comparison(Operation operation, const Expression& left, const Expression& right) const {
    const auto wanted = [operation](int sign) { return is_wanted(operation, sign); };
    if (is_closed(right))
      return where(
          left, compared_with(alphabet_.base, evaluate_constant(right, budget_), wanted, budget_));
    if (is_closed(left)) {
      return where(right, compared_with(
                              alphabet_.base, evaluate_constant(left, budget_),
                              [&](int sign) { return wanted(-sign); }, budget_));
    }
    const auto first = condition(left);
    const auto second = condition(right);
    if (!first || !second) throw OutOfReach("a comparison in the claim has no constant side");
    return combine(
        *first, *second,
        [&](bool one, bool other) { return wanted((one ? 1 : 0) - (other ? 1 : 0)); }, budget_);
  }

  std::optional<LinearForm> linear_form(const Expression& expression) const {
    LinearForm form{std::vector<Natural>(counters_.size())};
    return add_linear(expression, 1, form) ? std::optional(form) : std::nullopt;
  }

  // Adds `times` the expression to the form, if it is linear.
  bool add_linear(const Expression& expression, const Natural& times, LinearForm& form) const {
    const auto& operands = expression.operands;
    if (is_closed(expression)) {
      form.constant += times * evaluate_constant(expression, budget_);
      return true;
    }
    if (expression.operation == Operation::variable) {
      const auto track = std::ranges::find(counters_, claim_.column_of(expression.name));
      if (track != counters_.end()) form.factors[track - counters_.begin()] += times;
      return true;
    }
    if (expression.operation == Operation::add) {
      return add_linear(operands[0], times, form) && add_linear(operands[1], times, form);
    }
    if (expression.operation != Operation::multiply) return false;
    const std::size_t factor = is_closed(operands[0]) ? 0 : 1;
    return is_closed(operands[factor]) &&
           add_linear(operands[1 - factor], times * evaluate_constant(operands[factor], budget_),
                      form);
  }

  const Claim& claim_;
  const Budget& budget_;
  const std::vector<std::size_t>& counters_;
  Alphabet alphabet_;
};

}  // namespace

Automaton claim_automaton(const Claim& claim, const std::vector<std::size_t>& counters, int base,
                          const Budget& budget) {
  return Translation(claim, counters, base, budget).truth(claim.expression());
}

}  // namespace vecgame
