#include "runtime/claim/names.hpp"

#include <algorithm>
#include <utility>

#include <fmt/ranges.h>

#include "runtime/claim/builtins.hpp"

namespace vecgame {
namespace {

void add_free_variables(const Expression& expression, std::vector<std::string_view>& bound,
                        std::vector<const Expression*>& found) {
  if (expression.operation == Operation::variable &&
      std::ranges::count(bound, expression.name) == 0)
    found.push_back(&expression);
  for (const Expression& operand : expression.operands) {
    const bool is_body =
        is_quantifier(expression.operation) && &operand == &expression.operands.back();
    if (is_body) bound.emplace_back(expression.name);
    add_free_variables(operand, bound, found);
    if (is_body) bound.pop_back();
  }
}

std::string unknown_function(const std::string& name, const Definitions& definitions) {
  std::vector<std::string> names;
  for (const Builtin& function : builtins()) names.emplace_back(function.name);
  const std::string all = fmt::format("; the functions are {}", fmt::join(names, ", "));
  for (const Definition& definition : definitions) names.push_back(definition.name);
  const std::string hint = did_you_mean(name, names);
  if (name == "sum" || name == "exists" || name == "forall")
    return fmt::format("'{0}' is no function; write `{0} k in 1..n: ...`", name);
  return fmt::format("unknown function '{}'{}", name, hint.empty() ? all : hint);
}

// `owner` is the definition that the expression is in, if any.
void check_calls(const Expression& expression, const Definitions& definitions,
                 std::string_view owner, const Report& report) {
  if (expression.operation == Operation::call) {
    const std::string& name = expression.name;
    const Builtin* function = find_builtin(name);
    const Definition* definition = find_definition(definitions, name);
    if (function == nullptr && definition == nullptr) {
      report(expression.offset, name == owner
                                    ? fmt::format("'{}' cannot call itself; use a quantifier", name)
                                    : unknown_function(name, definitions));
    } else if (const std::size_t arity =
                   function != nullptr ? function->arity : definition->parameters.size();
               arity != expression.operands.size()) {
      report(expression.offset, fmt::format("'{}' takes {} argument{}, not {}", name, arity,
                                            arity == 1 ? "" : "s", expression.operands.size()));
    }
  }
  for (const Expression& operand : expression.operands)
    check_calls(operand, definitions, owner, report);
}

}  // namespace

std::vector<const Expression*> free_variables(const Expression& expression) {
  std::vector<std::string_view> bound;
  std::vector<const Expression*> found;
  add_free_variables(expression, bound, found);
  return found;
}

const Definition* find_definition(const Definitions& definitions, std::string_view name) {
  const auto found = std::ranges::find(definitions, name, &Definition::name);
  return found != definitions.end() ? &*found : nullptr;
}

bool check_names(const Expression& expression, std::span<const std::string> variables,
                 const Definitions& definitions, const Report& report) {
  bool is_right = true;
  const Report note = [&](std::size_t offset, const std::string& message) {
    is_right = false;
    report(offset, message);
  };
  check_calls(expression, definitions, "", note);
  for (const Expression* use : free_variables(expression)) {
    if (std::ranges::count(variables, use->name) > 0 || (use->name == "n" && !variables.empty()))
      continue;
    std::string hint = did_you_mean(use->name, variables);
    if (variables.empty()) {
      hint = "; only numbers are allowed here";
    } else if (hint.empty() || variables.size() == 1) {
      hint = "; the input is called 'n'";
    }
    note(use->offset, fmt::format("unknown name '{}'{}", use->name, hint));
  }
  return is_right;
}

void define(Definitions& definitions, Definition definition, const Report& report) {
  const auto& [name, parameters, body, text, offset] = definition;
  if (definitions.size() == max_definitions)
    return report(offset, fmt::format("there are more than {} definitions", max_definitions));
  if (find_builtin(name) != nullptr)
    return report(offset, fmt::format("'{}' is built in; choose another name", name));
  if (find_definition(definitions, name) != nullptr)
    return report(offset, fmt::format("'{}' is defined already", name));
  std::vector<std::string> sorted = parameters;
  std::ranges::sort(sorted);
  if (const auto twice = std::ranges::adjacent_find(sorted); twice != sorted.end())
    report(offset, fmt::format("two parameters are named '{}'", *twice));
  check_calls(body, definitions, name, report);
  for (const Expression* use : free_variables(body)) {
    if (std::ranges::binary_search(sorted, use->name)) continue;
    report(use->offset,
           fmt::format("unknown name '{}'; a definition sees only its parameters", use->name));
  }
  definitions.push_back(std::move(definition));
}

void define(Definitions& definitions, std::string_view text) {
  const Source source("define", text);
  define(definitions, parse_definition(source), std::bind_front(&Source::fail, &source));
}

Definitions read_definitions(std::span<const std::string> texts) {
  Definitions definitions;
  for (const std::string& text : texts) define(definitions, text);
  return definitions;
}

std::vector<std::string> texts_of(const Definitions& definitions) {
  std::vector<std::string> texts;
  texts.reserve(definitions.size());
  for (const Definition& definition : definitions) texts.push_back(definition.text);
  return texts;
}

}  // namespace vecgame
