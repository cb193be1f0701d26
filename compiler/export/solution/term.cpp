#include "compiler/export/solution/term.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "runtime/base/ascii.hpp"

namespace vecgame {
namespace {

using Names = std::vector<std::string>;

Operation negated(Operation operation) {
  using enum Operation;
  if (!is_comparison(operation)) return operation == logical_and ? logical_or : logical_and;
  constexpr std::array negations{not_equal, equal, greater_equal, greater, less_equal, less};
  return negations[static_cast<std::size_t>(operation) - static_cast<std::size_t>(equal)];
}

bool is_logic(const Term& term) {
  return term.operation >= Operation::logical_not;
}

Term as_condition(Term term) {
  if (term.is_constant()) return constant_term(term.is_true() ? 1 : 0);
  if (is_test(term.operation, term.function)) return term;
  return {.operation = Operation::not_equal, .operands = {std::move(term), constant_term(0)}};
}

// Collects a sum of two leaves, or a multiple of one, into one leaf.
Term collected(Term term) {
  if (term.operands.size() != 2 || !std::ranges::all_of(term.operands, &Term::is_linear))
    return term;
  const LinearForm& left = term.operands[0].form;
  const LinearForm& right = term.operands[1].form;
  if (term.operation == Operation::add) return {.form = sum_of(left, right, 1)};
  if (term.operation != Operation::multiply) return term;
  if (left.factors.empty()) return {.form = sum_of({}, right, left.constant)};
  return right.factors.empty() ? Term{.form = sum_of({}, left, right.constant)} : term;
}

Term term_of(const Expression& expression, const Claim& claim, std::size_t registers) {
  if (expression.operation == Operation::number) return constant_term(expression.value);
  if (expression.operation == Operation::variable) {
    const std::size_t column = claim.column_of(expression.name);
    return column < registers ? register_term(column) : constant_term(0);
  }
  Term term{.operation = expression.operation, .function = expression.name};
  for (const Expression& operand : expression.operands) {
    Term part = term_of(operand, claim, registers);
    term.operands.push_back(is_logic(term) ? as_condition(std::move(part)) : std::move(part));
  }
  return collected(std::move(term));
}

// `product(factor, register)` writes one summand.
std::string linear_text(const LinearForm& form, const auto& product, const char* minus) {
  std::vector<std::string> parts;
  for (std::size_t i = 0; i < form.factors.size(); ++i) {
    if (form.factors[i] != 0) parts.push_back(product(form.factors[i], i));
  }
  if (form.constant > 0 || parts.empty()) parts.push_back(form.constant.str());
  const std::string sum = fmt::to_string(fmt::join(parts, " + "));
  return form.constant < 0 ? fmt::format("{} {} {}", sum, minus, BigInt(-form.constant).str())
                           : sum;
}

std::string bracketed(const Term& value, const Names& names) {
  const std::string text = value_in_prose(value, names);
  return text.find(' ') == std::string::npos ? text : "(" + text + ")";
}

std::string property_of(const Term& call, const Names& names) {
  static const std::map<std::string, std::string> properties{
      {"is_pow2", "a power of two"},
      {"is_odious", "a number with an odd count of binary ones"},
      {"is_evil", "a number with an even count of binary ones"},
      {"is_fibonacci", "a Fibonacci number"},
      {"is_square", "a square"}};
  if (call.function == "is_power") return "a power of $" + bracketed(call.operands[1], names) + "$";
  return properties.contains(call.function) ? properties.at(call.function)
                                            : call.function.substr(3);
}

// Negations are pushed inwards. `outer` is the word that joins this to its neighbours.
std::string condition_words(const Term& term, const Names& names, bool is_negated,
                            std::string_view outer) {
  if (term.is_constant()) return term.is_true() != is_negated ? "$0 = 0$" : "$0 = 1$";
  const Term& first = term.operands[0];
  if (term.operation == Operation::logical_not)
    return condition_words(first, names, !is_negated, outer);
  if (term.operation == Operation::call) {
    return fmt::format("${}$ is {}{}", value_in_prose(first, names), is_negated ? "not " : "",
                       property_of(term, names));
  }
  const std::string sign = sign_in_prose(is_negated ? negated(term.operation) : term.operation);
  if (is_comparison(term.operation)) {
    return fmt::format("${} {} {}$", value_in_prose(first, names), sign,
                       value_in_prose(term.operands[1], names));
  }
  const std::string text =
      fmt::format("{} {} {}", condition_words(first, names, is_negated, sign), sign,
                  condition_words(term.operands[1], names, is_negated, sign));
  return outer.empty() || outer == sign ? text : "(" + text + ")";
}

}  // namespace

bool Term::is_closed() const {
  return form.factors.empty() && std::ranges::all_of(operands, &Term::is_closed);
}

// Clang 16 crashes on a defaulted comparison that is recursive.
bool Term::operator==(const Term& other) const {
  return operation == other.operation && form.constant == other.form.constant &&
         form.factors == other.form.factors && function == other.function &&
         operands == other.operands;
}

Term constant_term(const BigInt& value) {
  return {.form = {.constant = value}};
}

Term register_term(std::size_t index, const BigInt& offset) {
  Term term{.form = {std::vector<BigInt>(index + 1), offset}};
  term.form.factors[index] = 1;
  return term;
}

Term condition_of(const Claim& claim, std::size_t registers) {
  return as_condition(term_of(claim.expression(), claim, registers));
}

Term substituted(const Term& term, const std::vector<Term>& values) {
  Term result{.operation = term.operation,
              .form = {.constant = term.form.constant},
              .function = term.function};
  for (std::size_t i = 0; i < term.form.factors.size(); ++i)
    result.form = sum_of(std::move(result.form), values[i].form, term.form.factors[i]);
  for (const Term& operand : term.operands) result.operands.push_back(substituted(operand, values));
  return collected(std::move(result));
}

Term joined(Operation operation, Term left, Term right) {
  const Term neutral = constant_term(operation == Operation::logical_and ? 1 : 0);
  if (left == neutral || left == right) return right;
  if (right == neutral || left.is_constant()) return left;
  if (right.is_constant()) return right;
  return {.operation = operation, .operands = {std::move(left), std::move(right)}};
}

Term simplified(const Term& condition, const std::function<Term(const Term&)>& settle) {
  if (condition.operation == Operation::logical_not) {
    Term inner = simplified(condition.operands[0], settle);
    if (inner.is_constant()) return constant_term(inner.is_true() ? 0 : 1);
    return {.operation = Operation::logical_not, .operands = {std::move(inner)}};
  }
  if (is_logic(condition)) {
    return joined(condition.operation, simplified(condition.operands[0], settle),
                  simplified(condition.operands[1], settle));
  }
  const bool is_plain = is_comparison(condition.operation) &&
                        std::ranges::all_of(condition.operands, &Term::is_linear);
  return is_plain || condition.is_closed() ? settle(condition) : condition;
}

std::string claim_syntax(const Term& term) {
  if (term.is_linear()) {
    const auto product = [](const BigInt& factor, std::size_t index) {
      return fmt::format("{}*x{}", factor.str(), index);
    };
    return "(" + linear_text(term.form, product, "-") + ")";
  }
  std::vector<std::string> parts;
  parts.reserve(term.operands.size());
  for (const Term& operand : term.operands) parts.push_back(claim_syntax(operand));
  if (term.operation == Operation::call)
    return fmt::format("{}({})", term.function, fmt::join(parts, ", "));
  if (term.operation == Operation::logical_not) return "(not " + parts[0] + ")";
  return fmt::format("({} {} {})", parts[0], sign_of(term.operation), parts[1]);
}

std::string sign_in_prose(Operation operation) {
  return ascii::replaced(
      sign_of(operation),
      {{"*", "·"}, {"%", "mod"}, {"==", "="}, {"!=", "≠"}, {"<=", "≤"}, {">=", "≥"}});
}

std::string value_in_prose(const Term& value, const Names& names) {
  if (value.is_linear()) {
    const auto product = [&](const BigInt& factor, std::size_t index) {
      if (factor == 1) return names[index];
      return factor.str() + (names[index].size() == 1 ? "" : "·") + names[index];
    };
    return linear_text(value.form, product, "−");
  }
  if (is_test(value.operation, value.function))
    return "(1$ if " + condition_in_prose(value, names) + ", and otherwise $0)";
  std::vector<std::string> parts;
  parts.reserve(value.operands.size());
  const bool is_loose = value.operation == Operation::call || value.operation == Operation::add;
  for (const Term& operand : value.operands) {
    const bool is_bare = is_loose && operand.operation != Operation::remainder;
    parts.push_back(is_bare ? value_in_prose(operand, names) : bracketed(operand, names));
  }
  switch (value.operation) {
    case Operation::call: return fmt::format("`{}`({})", value.function, fmt::join(parts, ", "));
    case Operation::subtract: return fmt::format("`max`({} − {}, 0)", parts[0], parts[1]);
    case Operation::divide: return fmt::format("⌊{} / {}⌋", parts[0], parts[1]);
    case Operation::power: return fmt::format("{{{}}} ^ {{{}}}", parts[0], parts[1]);
    default: return fmt::format("{} {} {}", parts[0], sign_in_prose(value.operation), parts[1]);
  }
}

std::string condition_in_prose(const Term& condition, const Names& names) {
  return condition_words(condition, names, false, "");
}

}  // namespace vecgame
