#include "compiler/export/lean/proposition.hpp"

#include <fmt/format.h>

#include "runtime/proof/automata/terms.hpp"

namespace vecgame::lean {
namespace {

[[noreturn]] void refuse(std::string_view part) {
  throw Error(fmt::format(
      "a theorem for Lean cannot have {}; it may test a*n + c with is_pow2 or is_power, or "
      "compare it or its remainder with a constant, and join such tests by not, and, or",
      part));
}

// Refuses a term that is not linear, and names the part that keeps it from being so.
[[noreturn]] void refuse_number(const ClaimTerm& term) {
  if (term.is_test()) refuse("a truth value as a number");
  if (!term.name().empty()) refuse(term.name());
  for (const ClaimTerm& operand : term.operands) {
    if (!operand.form) refuse_number(operand);
  }
  switch (term.operation()) {
    case Operation::subtract: refuse("subtraction");
    case Operation::multiply: refuse("a product of unknowns");
    case Operation::divide: refuse("division");
    case Operation::power: refuse("a power with an unknown");
    default:
      refuse(term.operands[1].is_number() ? "a remainder inside another term"
                                          : "a remainder by an unknown");
  }
}

// A linear term, whose `data` is a `Linear` of Claim.lean.
Proposition linear(const ClaimTerm& term) {
  if (!term.form) refuse_number(term);
  Proposition sum{"n", ".input"};
  if (const std::string factor = term.form->factors[0].str(); factor != "1")
    sum = {factor + " * n", fmt::format("(.times {} .input)", factor), true};
  if (const std::string offset = term.form->constant.str(); offset != "0")
    sum = {sum.mathematics + " + " + offset, fmt::format("(.plus {} {})", sum.data, offset), true};
  return sum;
}

Proposition compared(const ClaimTerm& term, Operation comparison, const BigInt& bound) {
  const auto [name, sign] = relation_of(comparison);
  if (term.operation() != Operation::remainder || !term.operands[1].is_number()) {
    const Proposition sum = linear(term);
    return {fmt::format("{} {} {}", sum.mathematics, sign, bound.str()),
            fmt::format("(.compare {} {} {})", sum.data, name, bound.str())};
  }
  const std::string modulus = term.operands[1].number().str();
  if (modulus == "0") return compared(term.operands[0], comparison, bound);
  const Proposition sum = linear(term.operands[0]);
  return {fmt::format("{} % {} {} {}", sum.operand(), modulus, sign, bound.str()),
          fmt::format("(.remainder {} {} {} {})", sum.data, modulus, name, bound.str())};
}

Proposition power(const ClaimTerm& term, const BigInt& radix) {
  if (radix < 2) return compared(term, radix == 0 ? Operation::less_equal : Operation::equal, 1);
  const Proposition sum = linear(term);
  return {fmt::format("∃ k, {} = {} ^ k", sum.mathematics, radix.str()),
          fmt::format("(.power {} {})", sum.data, radix.str()), true};
}

Proposition negation(const Proposition& one) {
  return {fmt::format("¬ ({})", one.mathematics), fmt::format("(.not {})", one.data)};
}

Proposition truth(const ClaimTerm& term);

// Claims group a chain from the left and Lean from the right, so it is built from its last operand.
Proposition chain(const ClaimTerm& term, std::string_view name, std::string_view sign) {
  Proposition rest = truth(term.operands[1]);
  rest = {rest.operand(), rest.data, true};
  const auto put_before = [&](const Proposition& one) {
    rest.mathematics = fmt::format("{} {} {}", one.operand(), sign, rest.mathematics);
    rest.data = fmt::format("({} {} {})", name, one.data, rest.data);
  };
  const ClaimTerm* left = term.operands.data();
  for (; left->operation() == term.operation(); left = left->operands.data())
    put_before(truth(left->operands[1]));
  put_before(truth(*left));
  return rest;
}

Proposition equivalence(const Proposition& one, const Proposition& other) {
  return {fmt::format("{} ↔ {}", one.operand(), other.operand()),
          fmt::format("(.iff {} {})", one.data, other.data), true};
}

bool is_truth(const ClaimTerm& term) {
  return term.is_number() ? term.number() <= 1 : term.is_test();
}

Proposition comparison(const ClaimTerm& term) {
  const Operation straight = term.operation();
  const ClaimTerm& left = term.operands[0];
  const ClaimTerm& right = term.operands[1];
  if (is_truth(left) && is_truth(right) && straight == mirrored(straight)) {
    const Proposition same = equivalence(truth(left), truth(right));
    return straight == Operation::equal ? same : negation(same);
  }
  if (right.is_number()) return compared(left, straight, right.number());
  if (left.is_number()) return compared(right, mirrored(straight), left.number());
  refuse("a comparison of two unknowns");
}

Proposition truth(const ClaimTerm& term) {
  if (term.is_number())
    return term.number() == 0 ? Proposition{"False", ".never"} : Proposition{"True", ".always"};
  if (!term.is_test()) return compared(term, Operation::not_equal, 0);
  if (is_comparison(term.operation())) return comparison(term);
  switch (term.operation()) {
    case Operation::logical_not: return negation(truth(term.operands[0]));
    case Operation::logical_and: return chain(term, ".and", "∧");
    case Operation::logical_or: return chain(term, ".or", "∨");
    default: break;
  }
  if (term.name() == "is_pow2") return power(term.operands[0], 2);
  if (term.name() != "is_power") refuse(term.name());
  if (!term.operands[1].is_number()) refuse("powers of an unknown");
  return power(term.operands[0], term.operands[1].number());
}

}  // namespace

Proposition proposition_of(const Claim& claim, const Budget& budget) {
  return truth(term_of(claim, {0}, budget));
}

}  // namespace vecgame::lean
