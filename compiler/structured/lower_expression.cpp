#include <vecgame/game.hpp>

#include "compiler/structured/lowering.hpp"
#include "compiler/structured/powers.hpp"
#include "runtime/claim/claim.hpp"

namespace vecgame::flow {

std::optional<std::int64_t> Lowering::constant(const Expression& expression) const {
  if (expression.operation == Operation::variable) return find(expression.name).constant;
  if (expression.operation == Operation::call) return std::nullopt;
  Expression folded{expression.operation, expression.value};
  for (const Expression& operand : expression.operands) {
    if (folded.operands.size() == 2) break;  // A power that is known needs no bound.
    const auto value = constant(operand);
    if (!value) return std::nullopt;
    folded.operands.push_back({Operation::number, *value});
  }
  // Unless its base is 0 or 1, such a power is beyond any entry, and may be too long to work out.
  if (folded.operation == Operation::power && folded.operands[1].value >= 64) return std::nullopt;
  const BigInt value = evaluate_constant(folded, Budget());
  return value <= max_entry ? std::optional(static_cast<std::int64_t>(value)) : std::nullopt;
}

std::optional<Register> Lowering::register_of(const Expression& expression) const {
  if (expression.operation != Operation::variable || constant(expression)) return std::nullopt;
  return find(expression.name).place;
}

Register Lowering::evaluate(const Expression& expression, const std::string& name) {
  const Register place = out_.new_register(name);
  add(expression, {{place, 1}});
  return place;
}

void Lowering::add(const Expression& expression, const Amounts& target) {
  const Nesting nesting(depth_);
  if (const auto value = constant(expression)) return flow::add_constant(out_, *value, target);
  if (const auto bounded = with_bounded_powers(expression)) return add(*bounded, target);
  const auto& operands = expression.operands;
  switch (expression.operation) {
    case Operation::variable: return flow::copy(out_, find(expression.name).place, target);
    case Operation::power:
      if (register_of(operands[0]) && constant(operands[1]) == 2)
        return multiply(operands[0], operands[0], target);
      [[fallthrough]];
    case Operation::call: return call(expression, target, std::nullopt);
    case Operation::add: add(operands[0], target); return add(operands[1], target);
    case Operation::subtract: {
      const Register difference = evaluate(operands[0]);
      subtract(difference, operands[1]);
      return out_.transfer(difference, target);
    }
    case Operation::multiply: return multiply(operands[0], operands[1], target);
    case Operation::divide: return divide(operands[0], operands[1], target, {});
    case Operation::remainder: return divide(operands[0], operands[1], {}, target);
    default: {
      const Label is_false = out_.new_label();
      require(expression, is_false);
      out_.add(target);
      return out_.place(is_false);
    }
  }
}

void Lowering::subtract(Register place, const Expression& amount) {
  const auto value = constant(amount);
  value ? flow::subtract_constant(out_, place, *value)
        : flow::subtract(out_, place, evaluate(amount));
}

void Lowering::multiply(const Expression& left, const Expression& right, const Amounts& target) {
  const auto left_value = constant(left);
  if (const auto factor = left_value ? left_value : constant(right)) {
    const Expression& other = left_value ? right : left;
    if (const auto scaled = flow::scale(target, *factor)) return add(other, *scaled);
  }
  const Register count = evaluate(left);
  const std::optional<Register> borrowed = register_of(right);
  const Register addend = borrowed ? *borrowed : evaluate(right);
  flow::multiply(out_, count, addend, target);
  if (!borrowed) out_.clear(addend);
}

void Lowering::divide(const Expression& left, const Expression& right, const Amounts& quotient,
                      const Amounts& remainder) {
  const auto divisor = constant(right);
  if (const std::optional<Register> place = register_of(left); place && divisor > 0)
    return divide_in_place(out_, *place, *divisor, quotient, remainder);
  const Register dividend = evaluate(left);
  divisor ? flow::divide_by_constant(out_, dividend, *divisor, quotient, remainder)
          : flow::divide(out_, dividend, evaluate(right), quotient, remainder);
}

void Lowering::require(const Expression& expression, Label otherwise) {
  const Nesting nesting(depth_);
  if (const auto value = constant(expression)) return *value == 0 ? out_.jump(otherwise) : void();
  if (const auto bounded = with_bounded_powers(expression)) return require(*bounded, otherwise);
  const auto& operands = expression.operands;
  switch (expression.operation) {
    case Operation::call: return call(expression, {}, otherwise);
    case Operation::logical_not: return forbid(operands[0], otherwise);
    case Operation::logical_and:
      require(operands[0], otherwise);
      return require(operands[1], otherwise);
    case Operation::logical_or: {
      const Label is_true = out_.new_label();
      forbid(operands[0], is_true);
      require(operands[1], otherwise);
      return out_.place(is_true);
    }
    case Operation::equal:
      return compare(operands[0], operands[1], {false, true, false}, otherwise);
    case Operation::not_equal:
      return compare(operands[0], operands[1], {true, false, true}, otherwise);
    case Operation::less: return compare(operands[0], operands[1], {true, false, false}, otherwise);
    case Operation::less_equal:
      return compare(operands[0], operands[1], {true, true, false}, otherwise);
    case Operation::greater:
      return compare(operands[0], operands[1], {false, false, true}, otherwise);
    case Operation::greater_equal:
      return compare(operands[0], operands[1], {false, true, true}, otherwise);
    default: return compare(expression, {Operation::number, 0}, {false, false, true}, otherwise);
  }
}

void Lowering::forbid(const Expression& expression, Label otherwise) {
  const Label is_false = out_.new_label();
  require(expression, is_false);
  out_.jump(otherwise);
  out_.place(is_false);
}

void Lowering::compare(const Expression& left, const Expression& right, Orderings wanted,
                       Label otherwise) {
  const auto bound = constant(right);
  if (!bound && constant(left)) {
    return compare(right, left, {wanted.greater, wanted.equal, wanted.less}, otherwise);
  }
  if (bound && left.operation == Operation::variable) {
    return flow::test(out_, find(left.name).place, *bound, wanted, otherwise);
  }
  if (bound && left.operation == Operation::remainder) {
    const std::optional<Register> place = register_of(left.operands[0]);
    if (const auto divisor = constant(left.operands[1]); place && divisor > 0)
      return test_remainder(out_, *place, *divisor, *bound, wanted, otherwise);
  }
  // Both ways out must empty the registers that the comparison used.
  std::vector<Register> used{evaluate(left)};
  if (!bound) used.push_back(evaluate(right));
  const Label is_false = out_.new_label();
  const Label is_true = out_.new_label();
  bound ? flow::test(out_, used[0], *bound, wanted, is_false)
        : flow::compare(out_, used[0], used[1], wanted, is_false);
  for (const Register place : used) out_.clear(place);
  out_.jump(is_true);
  out_.place(is_false);
  for (const Register place : used) out_.clear(place);
  out_.jump(otherwise);
  out_.place(is_true);
}

}  // namespace vecgame::flow
