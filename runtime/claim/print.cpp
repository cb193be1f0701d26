#include "runtime/claim/print.hpp"

#include <vector>

#include <fmt/ranges.h>
#include <vecgame/error.hpp>

#include "runtime/base/printable.hpp"
#include "runtime/claim/builtins.hpp"

namespace vecgame {
namespace {

// From the loosest to the tightest.
enum class Precedence {
  quantifier,
  disjunction,
  conjunction,
  negation,
  comparison,
  sum,
  product,
  power,
  atom
};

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
  const bool is_defined =
      expression.operation == Operation::call && find_builtin(expression.name) == nullptr;
  if (is_defined || is_test(expression.operation, expression.name)) return print_value(expression);
  return {print_value(expression).at(Precedence::sum) + " != 0", Precedence::comparison};
}

Printed print_call(const Expression& call) {
  std::vector<std::string> arguments;
  arguments.reserve(call.operands.size());
  for (const Expression& operand : call.operands) arguments.push_back(print_value(operand).text);
  return {fmt::format("{}({})", call.name, fmt::join(arguments, ", ")), Precedence::atom};
}

// Quantifiers of one kind share their word. A sum's body has brackets if it is a condition.
Printed print_quantifier(const Expression& outermost) {
  const Operation quantifier = outermost.operation;
  std::vector<std::string> ranges;
  const Expression* part = &outermost;
  for (; part->operation == quantifier; part = &part->operands[2]) {
    ranges.push_back(fmt::format("{} in {}..{}", part->name,
                                 print_value(part->operands[0]).at(Precedence::sum),
                                 print_value(part->operands[1]).at(Precedence::sum)));
  }
  return {fmt::format("{} {}: {}", sign_of(quantifier), fmt::join(ranges, ", "),
                      quantifier == Operation::sum ? print_value(*part).at(Precedence::sum)
                                                   : print_condition(*part).text),
          Precedence::quantifier};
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
    case Operation::sum:
    case Operation::exists:
    case Operation::forall: return print_quantifier(expression);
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

std::string condition_text(const Expression& expression) {
  return print_condition(expression).text;
}

std::string value_text(const Expression& expression) {
  return print_value(expression).text;
}

std::string definition_text(const Definition& definition) {
  return fmt::format("{}({}) = {}", definition.name, fmt::join(definition.parameters, ", "),
                     value_text(definition.body));
}

std::string claim_text(std::string_view written, bool is_number) try {
  const ClaimSyntax claim = parse_claim_syntax(Source("claim", written));
  std::string text;
  for (const Definition& definition : claim.definitions)
    text += fmt::format("define {}; ", definition_text(definition));
  return text + (is_number ? value_text : condition_text)(claim.expression);
} catch (const Error&) {
  return printable_line(written);
}

}  // namespace vecgame
