// From an expression to a formula.
#include <algorithm>
#include <iterator>
#include <utility>

#include <fmt/format.h>

#include "runtime/claim/formula.hpp"

namespace vecgame {

// The names are known to be right. An argument is resolved anew wherever its parameter occurs, so
// that its own quantifiers are numbered by those around that place.
class Formula::Resolver {
 public:
  // The names that a part of an expression sees, from the innermost outwards.
  struct Scope {
    const Scope* outer = nullptr;
    std::string_view bound_name;  // of a quantifier, whose variable is `bound`
    std::size_t bound = 0;
    // The body of a definition sees only its parameters. `outer` is then the scope of the call.
    const Definition* definition = nullptr;
    const Expression* call = nullptr;
  };

  struct TooLarge {
    std::string message;
  };

  Resolver(std::span<const std::string> variables, const Definitions& definitions)
      : variables_(variables), definitions_(definitions) {}

  Formula resolve(const Expression& expression, const Scope* scope) {
    if (++height_ > max_expression_height) fail(max_expression_height, "operations on one path");
    if (calls_ > 0 && ++expanded_ > max_expansion) fail(max_expansion, "operations");
    Formula formula = expression.operation == Operation::variable ? variable(expression.name, scope)
                      : expression.operation == Operation::call   ? call(expression, scope)
                                                                  : operation(expression, scope);
    --height_;
    return formula;
  }

 private:
  [[noreturn]] static void fail(std::size_t limit, std::string_view what) {
    throw TooLarge{
        fmt::format("with its definitions written out, this has more than {} {}", limit, what)};
  }

  static Formula variable_formula(std::size_t index) {
    Formula formula;
    formula.operation_ = Operation::variable;
    formula.variable_ = index;
    formula.variables_ = {index};
    return formula;
  }

  Formula variable(const std::string& name, const Scope* scope) {
    for (; scope != nullptr; scope = scope->outer) {
      if (scope->definition != nullptr) {
        const std::vector<std::string>& parameters = scope->definition->parameters;
        const auto index = std::ranges::find(parameters, name) - parameters.begin();
        return resolve(scope->call->operands[index], scope->outer);
      }
      if (scope->bound_name == name) return variable_formula(scope->bound);
    }
    const auto found = std::ranges::find(variables_, name);
    return variable_formula(found != variables_.end() ? found - variables_.begin() : 0);
  }

  Formula call(const Expression& expression, const Scope* scope) {
    const Definition* definition = find_definition(definitions_, expression.name);
    if (definition == nullptr) return operation(expression, scope);
    const Scope inner{.outer = scope, .definition = definition, .call = &expression};
    ++calls_;
    Formula formula = resolve(definition->body, &inner);
    --calls_;
    return formula;
  }

  Formula operation(const Expression& expression, const Scope* scope) {
    Formula formula;
    formula.operation_ = expression.operation;
    formula.number_ = expression.value;
    formula.word_ = fits<Word>(expression.value)
                        ? std::optional(static_cast<Word>(expression.value))
                        : std::nullopt;
    if (expression.operation == Operation::call) formula.function_ = find_builtin(expression.name);
    const bool binds = is_quantifier(expression.operation);
    if (binds) formula.variable_ = first_bound + quantifiers_;
    formula.has_quantifier_ = binds;
    for (const Expression& operand : expression.operands) {
      const bool is_body = binds && &operand == &expression.operands.back();
      const Formula& part = formula.operands_.emplace_back(is_body ? body(expression, scope)
                                                                   : resolve(operand, scope));
      formula.has_quantifier_ |= part.has_quantifier_;
      std::ranges::set_union(std::exchange(formula.variables_, {}), part.variables_,
                             std::back_inserter(formula.variables_));
    }
    if (binds) std::erase(formula.variables_, formula.variable_);
    return formula;
  }

  Formula body(const Expression& quantifier, const Scope* scope) {
    const Scope inner{scope, quantifier.name, first_bound + quantifiers_};
    if (++quantifiers_ > max_expression_nesting) fail(max_expression_nesting, "nested quantifiers");
    Formula formula = resolve(quantifier.operands.back(), &inner);
    --quantifiers_;
    return formula;
  }

  std::span<const std::string> variables_;
  const Definitions& definitions_;
  // These three count what lies around the part that is being resolved.
  std::size_t height_ = 0;
  std::size_t quantifiers_ = 0;
  std::size_t calls_ = 0;
  std::size_t expanded_ = 0;
};

Formula::Formula(const Expression& expression, std::span<const std::string> variables,
                 const Report& report, const Definitions& definitions) {
  if (!check_names(expression, variables, definitions, report)) return;
  try {
    *this = Resolver(variables, definitions).resolve(expression, nullptr);
  } catch (const Resolver::TooLarge& refusal) {
    report(expression.offset, refusal.message);
  }
}

}  // namespace vecgame
