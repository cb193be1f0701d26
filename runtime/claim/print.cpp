#include "runtime/claim/print.hpp"

#include <vector>

#include <fmt/ranges.h>
#include <vecgame/error.hpp>

#include "runtime/base/printable.hpp"
#include "runtime/claim/expression.hpp"

namespace vecgame {
namespace {

// From the loosest to the tightest.
enum class Precedence { disjunction, conjunction, negation, comparison, sum, product, power, atom };

struct Printed {
  std::string text;
  Precedence precedence;

  // As an operand that must bind at least this tightly.
  std::string at(Precedence least) const { return precedence < least ? "(" + text + ")" : text; }
};

Printed print_value(const Expression& expression);

Printed print_condition(const Expression& expression) {
  if (expression.operation == Operation::number && expression.value <= 1)
    return {expression.value == 0 ? "false" : "true", Precedence::atom};
  if (is_test(expression.operation, expression.name)) return print_value(expression);
  return {print_value(expression).text + " != 0", Precedence::comparison};
}

Printed print_call(const Expression& call) {
  std::vector<std::string> arguments;
  arguments.reserve(call.operands.size());
  for (const Expression& operand : call.operands) arguments.push_back(print_value(operand).text);
  return {fmt::format("{}({})", call.name, fmt::join(arguments, ", ")), Precedence::atom};
}

// `and` within `or`, and a comparison after `not`, get brackets that the grammar does not need.
Printed print_value(const Expression& expression) {
  using enum Precedence;
  const std::vector<Expression>& operands = expression.operands;
  const std::string sign = fmt::format(" {} ", sign_of(expression.operation));
  const auto infix = [&](Precedence own, Precedence left, Precedence right) {
    return Printed{print_value(operands[0]).at(left) + (own == power ? "^" : sign) +
                       print_value(operands[1]).at(right),
                   own};
  };
  const auto joined = [&](Precedence own) {
    const Printed left = print_condition(operands[0]);
    return Printed{left.at(left.precedence == own ? own : negation) + sign +
                       print_condition(operands[1]).at(negation),
                   own};
  };
  switch (expression.operation) {
    case Operation::number: return {expression.value.str(), atom};
    case Operation::variable: return {expression.name, atom};
    case Operation::call: return print_call(expression);
    case Operation::add:
    case Operation::subtract: return infix(sum, sum, product);
    case Operation::multiply:
    case Operation::divide:
    case Operation::remainder: return infix(product, product, power);
    case Operation::power: return infix(power, atom, atom);
    case Operation::logical_not: return {"not " + print_condition(operands[0]).at(atom), negation};
    case Operation::logical_and: return joined(conjunction);
    case Operation::logical_or: return joined(disjunction);
    default: return infix(comparison, sum, sum);
  }
}

}  // namespace

std::string claim_text(std::string_view written) try {
  return print_condition(parse_expression(Source("claim", written))).text;
} catch (const Error&) {
  return printable_line(written);
}

}  // namespace vecgame
