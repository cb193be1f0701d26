#include "compiler/induction/term.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <span>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace vecgame {
namespace {

Term as_condition(Term term) {
  if (term.is_constant()) return constant_term(term.is_true() ? 1 : 0);
  if (term.is_condition()) return term;
  return {.operation = Operation::not_equal, .operands = {std::move(term), constant_term(0)}};
}

class TermReader {
 public:
  // What the names stand for, and how many variables there are.
  struct Scope {
    std::map<std::string, Term> values;
    std::size_t variables;
  };

  TermReader(const Claim& claim, std::size_t registers) : claim_(claim), registers_(registers) {}

  Term read(const Expression& expression, const Scope& scope) {
    const auto& [operation, value, name, operands, offset] = expression;
    if (operation == Operation::number) return constant_term(value);
    if (operation == Operation::variable) {
      if (scope.values.contains(name)) return scope.values.at(name);
      const std::size_t column = claim_.column_of(name);
      return column < registers_ ? register_term(column) : constant_term(0);
    }
    Term term{.operation = operation, .name = name};
    if (operation == Operation::call) term.definition = definition_of(name);
    for (const Expression& operand : operands) {
      const bool is_body = is_quantifier(operation) && term.operands.size() == 2;
      Term part = is_body ? read(operand, with_variable(scope, name)) : read(operand, scope);
      const bool is_tested =
          is_body ? operation != Operation::sum : operation >= Operation::logical_not;
      term.operands.push_back(is_tested ? as_condition(std::move(part)) : std::move(part));
    }
    return term;
  }

 private:
  static Scope with_variable(Scope scope, const std::string& name) {
    scope.values[name] = register_term(scope.variables++);
    return scope;
  }

  // Null for a built-in function. A body sees only the definitions before its own.
  std::shared_ptr<const TermDefinition> definition_of(const std::string& name) {
    const auto found = std::ranges::find(visible_, name, &Definition::name);
    if (found == visible_.end()) return nullptr;
    if (!read_.contains(name)) {
      Scope scope{{}, 0};
      for (const std::string& parameter : found->parameters)
        scope = with_variable(scope, parameter);
      const auto outer = std::exchange(visible_, {visible_.begin(), found});
      Term body = read(found->body, scope);
      visible_ = outer;
      read_[name] = std::make_shared<const TermDefinition>(
          TermDefinition{name, found->parameters, std::move(body), found->text});
    }
    return read_[name];
  }

  const Claim& claim_;
  std::size_t registers_;
  std::span<const Definition> visible_{claim_.definitions()};
  std::map<std::string, std::shared_ptr<const TermDefinition>> read_;
};

std::string linear_syntax(const LinearForm& form, const std::vector<std::string>& names) {
  std::vector<std::string> added;
  std::string taken;
  for (std::size_t i = 0; i <= form.factors.size(); ++i) {
    const bool is_last = i == form.factors.size();
    const BigInt& factor = is_last ? form.constant : form.factors[i];
    const std::string text = BigInt(abs(factor)).str() + (is_last ? "" : "*" + names[i]);
    if (factor > 0) added.push_back(text);
    if (factor < 0) taken += " - " + text;
  }
  return fmt::format("({}{}{})", added.empty() ? "0" : "", fmt::join(added, " + "), taken);
}

}  // namespace

bool Term::is_condition() const {
  return definition ? definition->body.is_condition() : is_test(operation, name);
}

// Clang 16 crashes on a defaulted comparison that is recursive.
bool Term::operator==(const Term& other) const {
  return operation == other.operation && form.constant == other.form.constant &&
         form.factors == other.form.factors && (is_quantifier(operation) || name == other.name) &&
         operands == other.operands;
}

Term linear_term(LinearForm form) {
  while (!form.factors.empty() && form.factors.back() == 0) form.factors.pop_back();
  return {.form = std::move(form)};
}

Term constant_term(const BigInt& value) {
  return {.form = {.constant = value}};
}

Term register_term(std::size_t index, const BigInt& offset) {
  Term term{.form = {std::vector<BigInt>(index + 1), offset}};
  term.form.factors[index] = 1;
  return term;
}

Term condition_of(const Claim& claim, std::size_t registers, std::size_t variables) {
  return as_condition(TermReader(claim, registers).read(claim.expression(), {{}, variables}));
}

Term substituted(const Term& term, std::vector<Term> values, std::size_t variables) {
  if (term.is_linear()) {
    LinearForm form{.constant = term.form.constant};
    for (std::size_t i = 0; i < term.form.factors.size(); ++i)
      form = sum_of(std::move(form), values[i].form, term.form.factors[i]);
    return linear_term(std::move(form));
  }
  Term result{.operation = term.operation, .name = term.name, .definition = term.definition};
  for (const Term& operand : term.operands) {
    if (is_quantifier(term.operation) && result.operands.size() == 2)
      values.push_back(register_term(variables++));
    result.operands.push_back(substituted(operand, values, variables));
  }
  return result;
}

Term joined(Operation operation, Term left, Term right) {
  const Term neutral = constant_term(operation == Operation::logical_and ? 1 : 0);
  if (left == neutral || left == right) return right;
  if (right == neutral || left.is_constant()) return left;
  if (right.is_constant()) return right;
  return {.operation = operation, .operands = {std::move(left), std::move(right)}};
}

void add_definitions(const Term& term, TermDefinitions& definitions) {
  for (const Term& operand : term.operands) add_definitions(operand, definitions);
  const auto is_called = [&](const auto& each) { return each->name == term.name; };
  if (!term.definition || std::ranges::any_of(definitions, is_called)) return;
  add_definitions(term.definition->body, definitions);
  definitions.push_back(term.definition);
}

std::string claim_syntax(const Term& term, std::vector<std::string> names) {
  if (term.is_linear()) return linear_syntax(term.form, names);
  std::vector<std::string> parts;
  for (const Term& operand : term.operands) {
    if (is_quantifier(term.operation) && parts.size() == 2) {
      std::string name = term.name;
      while (std::ranges::count(names, name) > 0) name.insert(0, "v");
      names.push_back(name);
    }
    parts.push_back(claim_syntax(operand, names));
  }
  const std::string_view sign = sign_of(term.operation);
  if (term.operation == Operation::call)
    return fmt::format("{}({})", term.name, fmt::join(parts, ", "));
  if (term.operation == Operation::logical_not) return "(not " + parts[0] + ")";
  if (is_quantifier(term.operation))
    return fmt::format("({} {} in {}..{}: {})", sign, names.back(), parts[0], parts[1], parts[2]);
  // A long chain of one operator must not nest its brackets, since nesting is limited.
  if (term.operands[0].operation == term.operation && !is_comparison(term.operation) &&
      term.operation != Operation::power)
    parts[0] = parts[0].substr(1, parts[0].size() - 2);
  return fmt::format("({} {} {})", parts[0], sign, parts[1]);
}

Claim claim_of(const Term& term, std::size_t variables) {
  std::vector<std::string> names(variables);
  for (std::size_t i = 0; i < variables; ++i) names[i] = fmt::format("x{}", i);
  TermDefinitions definitions;
  add_definitions(term, definitions);
  std::vector<std::string> texts;
  for (const auto& definition : definitions) texts.push_back(definition->text);
  return Claim(claim_syntax(term, names), names, "lemma", texts);
}

}  // namespace vecgame
