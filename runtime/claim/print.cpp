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

bool is_truth_value(const Expression& expression) {
  return expression.operation >= Operation::equal ||
         (expression.operation == Operation::call && expression.name.starts_with("is_"));
}

Printed print_condition(const Expression& expression) {
  if (expression.operation == Operation::number && expression.value <= 1)
    return {expression.value == 0 ? "false" : "true", Precedence::atom};
  if (is_truth_value(expression)) return print_value(expression);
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
  const auto infix = [&](const char* sign, Precedence own, Precedence left, Precedence right) {
    return Printed{print_value(operands[0]).at(left) + sign + print_value(operands[1]).at(right),
                   own};
  };
  const auto compared = [&](const char* sign) { return infix(sign, comparison, sum, sum); };
  const auto joined = [&](const char* word, Precedence own) {
    const Printed left = print_condition(operands[0]);
    return Printed{left.at(left.precedence == own ? own : negation) + word +
                       print_condition(operands[1]).at(negation),
                   own};
  };
  switch (expression.operation) {
    case Operation::number: return {expression.value.str(), atom};
    case Operation::variable: return {expression.name, atom};
    case Operation::call: return print_call(expression);
    case Operation::add: return infix(" + ", sum, sum, product);
    case Operation::subtract: return infix(" - ", sum, sum, product);
    case Operation::multiply: return infix(" * ", product, product, power);
    case Operation::divide: return infix(" / ", product, product, power);
    case Operation::remainder: return infix(" % ", product, product, power);
    case Operation::power: return infix("^", power, atom, atom);
    case Operation::equal: return compared(" == ");
    case Operation::not_equal: return compared(" != ");
    case Operation::less: return compared(" < ");
    case Operation::less_equal: return compared(" <= ");
    case Operation::greater: return compared(" > ");
    case Operation::greater_equal: return compared(" >= ");
    case Operation::logical_not: return {"not " + print_condition(operands[0]).at(atom), negation};
    case Operation::logical_and: return joined(" and ", conjunction);
    case Operation::logical_or: break;
  }
  return joined(" or ", disjunction);
}

}  // namespace

std::string claim_text(std::string_view written) try {
  return print_condition(parse_expression(Source("claim", written))).text;
} catch (const Error&) {
  return printable_line(written);
}

}  // namespace vecgame
