#include "compiler/induction/simplify.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include <vecgame/error.hpp>

namespace vecgame {
namespace {

// A larger power reads better as it was written.
constexpr std::int64_t max_folded_power = 1000;

LinearForm scaled(const LinearForm& form, const BigInt& factor, const BigInt& offset = 0) {
  return sum_of({.constant = offset}, form, factor);
}

// What the form adds, without what it subtracts.
Term added_part(LinearForm form) {
  for (BigInt& factor : form.factors) factor = std::max<BigInt>(factor, 0);
  form.constant = std::max<BigInt>(form.constant, 0);
  return linear_term(std::move(form));
}

Term truth_term(bool is_true) {
  return constant_term(is_true ? 1 : 0);
}

Term binary(Operation operation, Term left, Term right) {
  return {.operation = operation, .operands = {std::move(left), std::move(right)}};
}

// Whether none of the first so many variables occurs.
bool is_closed(const Term& term, std::size_t variables) {
  for (std::size_t i = 0; i < std::min(variables, term.form.factors.size()); ++i) {
    if (term.form.factors[i] != 0) return false;
  }
  return std::ranges::all_of(term.operands,
                             [&](const Term& each) { return is_closed(each, variables); });
}

// Simplifies the terms at one place in a formula, with what is known there.
class Simplifier {
 public:
  Simplifier(RegisterRanges ranges, std::optional<Unfolding> unfolding, const Budget& budget)
      : ranges_(std::move(ranges)), unfolding_(unfolding), budget_(budget) {}

  Term run(const Term& term) const {
    using enum Operation;
    budget_.check();
    if (term.is_linear()) return term;
    Term result{.operation = term.operation, .name = term.name, .definition = term.definition};
    std::vector<Term>& operands = result.operands;
    for (const Term& operand : term.operands) {
      if (is_quantifier(term.operation) && operands.size() == 2) {
        operands.push_back(within_range(operands[0], operands[1]).run(operand));
      } else if (term.operation > logical_not && operands.size() == 1) {
        // The right side matters only where the left one does not settle the value.
        Simplifier inner = *this;
        inner.assume(operands[0], term.operation == logical_and);
        operands.push_back(inner.run(operand));
      } else {
        operands.push_back(run(operand));
      }
    }
    return folded(at_root(std::move(result)));
  }

 private:
  // A variable of a quantifier has no range here, but facts.
  Simplifier within_range(const Term& low, const Term& high) const {
    Simplifier inner = *this;
    const Term variable = register_term(ranges_.size());
    inner.ranges_.emplace_back();
    inner.assume(binary(Operation::less_equal, low, variable), true);
    inner.assume(binary(Operation::less_equal, variable, high), true);
    return inner;
  }

  void assume(const Term& condition, bool is_true) {
    using enum Operation;
    const std::vector<Term>& sides = condition.operands;
    if (condition.operation == (is_true ? logical_and : logical_or)) {
      for (const Term& side : sides) assume(side, is_true);
    }
    if (!is_comparison(condition.operation) || !std::ranges::all_of(sides, &Term::is_linear))
      return;
    const Operation comparison = is_true ? condition.operation : negated(condition.operation);
    const LinearForm difference = sum_of(sides[0].form, sides[1].form, -1);
    for (const int sign : {1, -1}) {
      if (!compares(-sign, comparison, 0) || is_natural(scaled(difference, sign)))
        facts_.push_back(scaled(difference, sign, compares(0, comparison, 0) ? 0 : -1));
    }
  }

  // Whether the form is plainly never negative: by the ranges, with the help of at most one fact.
  bool is_natural(const LinearForm& form) const {
    const auto by_ranges = [&](const LinearForm& each) {
      BigInt least = each.constant;
      for (std::size_t i = 0; i < each.factors.size(); ++i) {
        const std::optional<std::int64_t> end =
            each.factors[i] < 0 ? ranges_[i].last : ranges_[i].first;
        if (!end) return false;
        least += each.factors[i] * *end;
      }
      return least >= 0;
    };
    return by_ranges(form) || std::ranges::any_of(facts_, [&](const LinearForm& fact) {
             return by_ranges(sum_of(form, fact, -1));
           });
  }

  // A part with no variable becomes its value, if it has one.
  Term folded(Term term) const {
    if (term.is_linear() || !is_closed(term, ranges_.size())) return term;
    try {
      const BigInt value = claim_of(term, ranges_.size()).formula().on_big_ints({}, budget_);
      const bool has_power = term.operation == Operation::power ||
                             !std::ranges::all_of(term.operands, &Term::is_linear);
      return has_power && value > max_folded_power ? term : constant_term(value);
    } catch (const Error&) {
      return term;
    }
  }

  // The operands are simplified already.
  Term at_root(Term term) const {
    using enum Operation;
    if (term.operation == call) return call_of(std::move(term));
    Term& left = term.operands.front();
    Term& right = term.operands.back();
    if (is_comparison(term.operation)) return comparison_of(term.operation, left, right);
    switch (term.operation) {
      case logical_not: return negation_of(std::move(left));
      case logical_and:
      case logical_or: return joined(term.operation, std::move(left), std::move(right));
      case add: return total_of(left, right);
      case subtract: return difference_of(left, right);
      case multiply: return product_of(left, right);
      case divide:
      case remainder: return division_of(term.operation, left, right);
      case power: return right == constant_term(1) ? left : term;
      default: return term;
    }
  }

  static Term negation_of(Term term) {
    if (term.is_constant()) return truth_term(!term.is_true());
    if (term.operation == Operation::logical_not) return term.operands[0];
    if (!is_comparison(term.operation))
      return {.operation = Operation::logical_not, .operands = {std::move(term)}};
    term.operation = negated(term.operation);
    return term;
  }

  // The linear summands are collected on the right.
  static Term total_of(const Term& left, const Term& right) {
    LinearForm form;
    std::optional<Term> rest;
    for (const Term* side : {&left, &right}) {
      if (side->operation == Operation::add && side->operands[1].is_linear()) {
        form = sum_of(std::move(form), side->operands[1].form, 1);
        side = side->operands.data();
      }
      if (side->is_linear()) {
        form = sum_of(std::move(form), side->form, 1);
      } else {
        rest = rest ? binary(Operation::add, std::move(*rest), *side) : *side;
      }
    }
    Term linear = linear_term(std::move(form));
    if (!rest) return linear;
    return linear == Term{} ? *rest : binary(Operation::add, std::move(*rest), std::move(linear));
  }

  Term difference_of(const Term& left, const Term& right) const {
    if (right == Term{}) return left;
    if (left == right || left == Term{}) return {};
    if (left.operation == Operation::subtract)
      return difference_of(left.operands[0], total_of(left.operands[1], right));
    if (!left.is_linear() || !right.is_linear()) return binary(Operation::subtract, left, right);
    const LinearForm difference = sum_of(left.form, right.form, -1);
    if (is_natural(difference)) return linear_term(difference);
    if (is_natural(scaled(difference, -1))) return {};
    return binary(Operation::subtract, added_part(difference), added_part(scaled(difference, -1)));
  }

  static Term product_of(const Term& left, const Term& right) {
    if (right.is_constant() && !left.is_constant()) return product_of(right, left);
    if (left == Term{}) return left;
    if (left == constant_term(1)) return right;
    if (left.is_constant() && right.is_linear())
      return linear_term(scaled(right.form, left.form.constant));
    return binary(Operation::multiply, left, right);
  }

  // The summands that a constant divisor divides are taken out, if what is left is not negative.
  Term division_of(Operation operation, const Term& left, const Term& right) const {
    const bool is_quotient = operation == Operation::divide;
    if (right == Term{}) return is_quotient ? right : left;
    if (right == constant_term(1)) return is_quotient ? left : Term{};
    if (!left.is_linear() || !right.is_constant() || right.form.constant < 0)
      return binary(operation, left, right);
    const BigInt& divisor = right.form.constant;
    LinearForm whole = left.form;
    for (BigInt& factor : whole.factors) factor = factor % divisor == 0 ? factor / divisor : 0;
    whole.constant = 0;
    Term rest = linear_term(sum_of(left.form, whole, -divisor));
    if (rest.is_constant() || (!is_quotient && rest.form.constant % divisor == 0)) {
      const BigInt remainder = (rest.form.constant % divisor + divisor) % divisor;
      whole.constant = (rest.form.constant - remainder) / divisor;
      rest.form.constant = remainder;
    }
    if (rest.is_constant()) return is_quotient ? linear_term(std::move(whole)) : rest;
    return binary(operation, !is_quotient && is_natural(rest.form) ? rest : left, right);
  }

  Term comparison_of(Operation comparison, const Term& left, const Term& right) const {
    using enum Operation;
    if (left == right) return truth_term(compares(0, comparison, 0));
    if (left.is_constant() && !right.is_constant())
      return comparison_of(mirrored(comparison), right, left);
    if (left.operation == subtract && right.is_constant()) {
      // Subtraction stops at 0, which matters only if the comparison tells 0 from what is below it.
      const BigInt& bound = right.form.constant;
      if (bound == 0 && (comparison == equal || comparison == not_equal))
        comparison = comparison == equal ? less_equal : greater;
      if (bound > 0 || (bound == 0 && (comparison == less_equal || comparison == greater)))
        return comparison_of(comparison, left.operands[0], total_of(left.operands[1], right));
    }
    if (!left.is_linear() || !right.is_linear()) return binary(comparison, left, right);

    const LinearForm difference = sum_of(left.form, right.form, -1);
    BigInt common = 0;
    for (const BigInt& factor : difference.factors) common = gcd(common, factor);
    const bool is_multiple = common != 0 && difference.constant % common == 0;
    // The signs that the difference may have, as far as is plain.
    std::vector<int> signs;
    if (!is_natural(difference)) signs.push_back(-1);
    if (!is_natural(scaled(difference, -1))) signs.push_back(1);
    if ((is_multiple || common == 0) && !is_natural(scaled(difference, 1, -1)) &&
        !is_natural(scaled(difference, -1, -1)))
      signs.push_back(0);
    const auto passes = [&](int sign) { return compares(sign, comparison, 0); };
    if (std::ranges::all_of(signs, passes)) return truth_term(true);
    if (std::ranges::none_of(signs, passes)) return truth_term(false);

    LinearForm reduced = difference;
    if (is_multiple) {
      for (BigInt& factor : reduced.factors) factor /= common;
      reduced.constant /= common;
    }
    // Of x > y and x >= y + 1 the first is kept, and of x > 0 and x >= 1 the second.
    const auto has_sign = [&](int sign) {
      return std::ranges::any_of(reduced.factors,
                                 [&](const BigInt& each) { return each.sign() == sign; });
    };
    const int shift = comparison == greater_equal || comparison == less ? 1 : -1;
    const bool is_order = comparison != equal && comparison != not_equal;
    if (is_order &&
        (has_sign(1) && has_sign(-1) ? reduced.constant == -shift
                                     : reduced.constant == 0 && comparison == greater)) {
      reduced.constant += shift;
      comparison = comparison == greater         ? greater_equal
                   : comparison == greater_equal ? greater
                   : comparison == less          ? less_equal
                                                 : less;
    }
    Term plus = added_part(reduced);
    Term minus = added_part(scaled(reduced, -1));
    return plus.is_constant() ? binary(mirrored(comparison), std::move(minus), std::move(plus))
                              : binary(comparison, std::move(plus), std::move(minus));
  }

  Term call_of(Term call) const {
    const std::vector<Term>& arguments = call.operands;
    if (call.calls_builtin("xor") && std::ranges::count(arguments, Term{}) > 0)
      return arguments[arguments[0] == Term{} ? 1 : 0];
    if (!std::ranges::all_of(arguments, &Term::is_linear)) return call;
    if (call.calls_builtin("min") || call.calls_builtin("max")) {
      for (const std::size_t larger : {0, 1}) {
        if (is_natural(sum_of(arguments[larger].form, arguments[1 - larger].form, -1)))
          return arguments[call.name == "max" ? larger : 1 - larger];
      }
    }
    if (!call.definition || !unfolding_) return call;
    const Term& body = call.definition->body;
    if (unfolding_ == Unfolding::aliases && !body.definition) return call;
    return run(substituted(body, arguments, ranges_.size()));
  }

  RegisterRanges ranges_;          // of all variables
  std::vector<LinearForm> facts_;  // none of these is negative here
  std::optional<Unfolding> unfolding_;
  const Budget& budget_;
};

void add_joined(const Term& term, Operation operation, std::vector<Term>& parts) {
  if (term.operation != operation) return parts.push_back(term);
  for (const Term& operand : term.operands) add_joined(operand, operation, parts);
}

}  // namespace

Term simplified(const Term& term, const RegisterRanges& ranges, const Budget& budget) {
  return Simplifier(ranges, std::nullopt, budget).run(term);
}

Term unfolded(const Term& term, Unfolding unfolding, const RegisterRanges& ranges,
              const Budget& budget) {
  return Simplifier(ranges, unfolding, budget).run(term);
}

// A part may lean on a bound to its left, but that bound is then on both sides.
bool is_rearranged(const Term& one, const Term& other) {
  if (one.operation <= Operation::logical_not) return one == other;
  std::vector<Term> parts;
  std::vector<Term> others;
  add_joined(one, one.operation, parts);
  add_joined(other, one.operation, others);
  return std::ranges::is_permutation(parts, others);
}

}  // namespace vecgame
