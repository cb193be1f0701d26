// A claim as a dispute. Whoever says that a value exists must name it, and whoever doubts a
// conjunction picks the part that is to be shown. Where a quantifier is a number inside some other
// operation, it is worked out by a loop instead.
#include <algorithm>
#include <map>

#include <fmt/ranges.h>

#include "compiler/synthesis/writers.hpp"
#include "runtime/claim/builtins.hpp"
#include "runtime/claim/print.hpp"

namespace vecgame::synthesis {
namespace {

// The program's name for each variable of the claim.
using Renaming = std::map<std::string, std::string>;

Expression variable_named(const std::string& name) {
  return {.operation = Operation::variable, .name = name};
}

Expression operation_on(Operation operation, std::vector<Expression> operands,
                        const std::string& function = "") {
  return {.operation = operation, .name = function, .operands = std::move(operands)};
}

// An end of a range, with brackets unless it is plain arithmetic.
std::string operand_text(const Expression& end) {
  return is_test(end.operation, "") ? "(" + value_text(end) + ")" : value_text(end);
}

class ChoiceWriter {
 public:
  explicit ChoiceWriter(const Claim& claim) : claim_(claim) {
    for (const char* word : {"main", "fn", "let", "if", "else", "while", "for", "in", "return",
                             "break", "continue", "accept", "reject", "first", "second", "chooses"})
      keywords_.reserve(word);
    function_names_ = keywords_;
    for (const Builtin& function : builtins()) function_names_.reserve(std::string(function.name));
    for (const Definition& definition : claim.definitions()) {
      if (has_choice(definition.body)) with_choices_.insert(definition.name);
    }
  }

  Parts write() && {
    variables_ = keywords_;
    const std::string main = decide(claim_.expression(), true, {{"n", variables_.take("n")}}, "  ");
    const bool chooses = has_choice(claim_.expression());
    return {.comment = chooses ? "# The first player must show that the claim is true, and the "
                                 "second player tries to refute it.\n"
                               : "",
            .body = fmt::format("{}main(n) {{\n{}}}\n", functions_, main)};
  }

 private:
  // Whether a player has something to choose when this condition is disputed.
  bool has_choice(const Expression& condition) const {
    switch (condition.operation) {
      case Operation::exists:
      case Operation::forall: return true;
      case Operation::call: return with_choices_.contains(condition.name);
      case Operation::logical_not:
      case Operation::logical_and:
      case Operation::logical_or:
        return std::ranges::any_of(condition.operands,
                                   [&](const Expression& part) { return has_choice(part); });
      default: return false;
    }
  }

  // Statements that end the game. The first player wins if the condition's truth is `wanted`.
  std::string decide(const Expression& condition, bool wanted, Renaming names,
                     const std::string& indent) {
    const std::vector<Expression>& operands = condition.operands;
    const Operation operation = condition.operation;
    if (operation == Operation::logical_not) return decide(operands[0], !wanted, names, indent);
    if (!has_choice(condition)) {
      return settle_if(condition, true, wanted, names, indent) +
             fmt::format("{}{}\n", indent, wanted ? "reject" : "accept");
    }
    if (operation == Operation::call) return decide_call(condition, wanted, names, indent);

    // One value settles `exists`, as one side settles `or`, and the player who gains picks it.
    const bool seeks_truth = operation == Operation::exists || operation == Operation::logical_or;
    const bool first_gains = seeks_truth == wanted;
    const std::string chooser = indent + (first_gains ? "first" : "second");
    if (is_quantifier(operation)) {
      const std::string range = range_of(condition, names);
      const std::string name = names[condition.name] = variables_.take(condition.name);
      return fmt::format("{} chooses {} in {}\n{}", chooser, name, range,
                         decide(operands[2], wanted, names, indent));
    }
    for (std::size_t side = 0; side < 2; ++side) {
      if (has_choice(operands[side])) continue;
      const std::string test = settle_if(operands[side], seeks_truth, first_gains, names, indent);
      return test + decide(operands[1 - side], wanted, names, indent);
    }
    const std::string side = variables_.take("side");
    const std::string left = decide(operands[0], wanted, names, indent + "  ");
    return fmt::format("{0} chooses {1} in 0..1\n{2}if {1} == 0 {{\n{3}{2}}}\n{4}", chooser, side,
                       indent, left, decide(operands[1], wanted, names, indent));
  }

  // Ends the game if the condition has this truth.
  std::string settle_if(const Expression& condition, bool truth, bool first_wins,
                        const Renaming& names, const std::string& indent) {
    return fmt::format("{}if {} {{ {} }}\n", indent, test_of(condition, truth, names),
                       first_wins ? "accept" : "reject");
  }

  std::string test_of(const Expression& condition, bool truth, const Renaming& names) {
    if (condition.operation == Operation::logical_not)
      return test_of(condition.operands[0], !truth, names);
    Expression test = computed(condition, names);
    if (truth) return condition_text(test);
    if (!is_comparison(test.operation))
      return condition_text(operation_on(Operation::logical_not, {std::move(test)}));
    test.operation = negated(test.operation);
    return condition_text(test);
  }

  std::string range_of(const Expression& quantifier, const Renaming& names) {
    const std::string first = operand_text(computed(quantifier.operands[0], names));
    return first + ".." + operand_text(computed(quantifier.operands[1], names));
  }

  // The definition is written out, since a function cannot end the game on every path.
  std::string decide_call(const Expression& call, bool wanted, const Renaming& names,
                          const std::string& indent) {
    const Definition& definition = *find_definition(claim_.definitions(), call.name);
    std::string text = fmt::format("{}# {}\n", indent, value_text(renamed(call, names)));
    Renaming inner;
    for (std::size_t i = 0; i < call.operands.size(); ++i) {
      const Expression argument = computed(call.operands[i], names);
      std::string& name = inner[definition.parameters[i]] = argument.name;
      if (argument.operation == Operation::variable) continue;
      name = variables_.take(definition.parameters[i]);
      text += fmt::format("{}let {} = {}\n", indent, name, value_text(argument));
    }
    return text + decide(definition.body, wanted, inner, indent);
  }

  static Expression renamed(Expression expression, Renaming names) {
    if (expression.operation == Operation::variable && names.contains(expression.name))
      expression.name = names[expression.name];
    for (Expression& operand : expression.operands) {
      if (is_quantifier(expression.operation) && &operand == &expression.operands.back())
        names.erase(expression.name);
      operand = renamed(std::move(operand), names);
    }
    return expression;
  }

  // The same value as an expression of the program, whose quantifiers have become calls.
  Expression computed(const Expression& expression, const Renaming& names) {
    if (expression.operation == Operation::variable)
      return variable_named(names.at(expression.name));
    if (is_quantifier(expression.operation)) return call_of_loop(expression, names);
    Expression result{expression.operation, expression.value, expression.name};
    for (const Expression& operand : expression.operands)
      result.operands.push_back(computed(operand, names));
    if (const Definition* definition = find_definition(claim_.definitions(), expression.name))
      result.name = function_for(*definition);
    return result;
  }

  std::string function_for(const Definition& definition) {
    if (!written_.contains(definition.name)) {
      const std::string name =
          add_function(definition.name, definition.parameters, definition.body);
      written_[definition.name] = name;
    }
    return written_[definition.name];
  }

  Expression call_of_loop(const Expression& quantifier, const Renaming& names) {
    std::vector<std::string> parameters;
    std::vector<Expression> arguments;
    for (const Expression* use : free_variables(quantifier)) {
      if (std::ranges::count(parameters, use->name) > 0) continue;
      parameters.push_back(use->name);
      arguments.push_back(variable_named(names.at(use->name)));
    }
    const std::string wish = fmt::format("{}_{}", sign_of(quantifier.operation), quantifier.name);
    return operation_on(Operation::call, arguments, add_function(wish, parameters, quantifier));
  }

  // Returns its name. The functions that it calls are written before it.
  std::string add_function(const std::string& wish, const std::vector<std::string>& parameters,
                           const Expression& value) {
    std::string name = function_names_.take(wish);
    NamePool locals = keywords_;
    Renaming names;
    std::vector<std::string> heading;
    heading.reserve(parameters.size());
    for (const std::string& parameter : parameters)
      heading.push_back(names[parameter] = locals.take(parameter));
    const std::string body = is_quantifier(value.operation)
                                 ? loop_of(value, names, locals)
                                 : fmt::format("  return {}\n", value_text(computed(value, names)));
    functions_ += fmt::format("fn {}({}) {{\n{}}}\n\n", name, fmt::join(heading, ", "), body);
    return name;
  }

  std::string loop_of(const Expression& quantifier, Renaming names, NamePool& locals) {
    const std::string range = range_of(quantifier, names);
    const std::string name = names[quantifier.name] = locals.take(quantifier.name);
    const Expression& body = quantifier.operands[2];
    if (quantifier.operation == Operation::sum) {
      return fmt::format("  let {0} = 0\n  for {1} in {2} {{ {0} += {3} }}\n  return {0}\n",
                         locals.take("total"), name, range, value_text(computed(body, names)));
    }
    const bool seeks_truth = quantifier.operation == Operation::exists;
    return fmt::format("  for {} in {} {{\n    if {} {{ return {} }}\n  }}\n  return {}\n", name,
                       range, test_of(body, seeks_truth, names), seeks_truth, !seeks_truth);
  }

  const Claim& claim_;
  std::set<std::string> with_choices_;  // the definitions for which has_choice holds
  NamePool keywords_;
  NamePool function_names_;
  NamePool variables_;  // of `main`
  std::string functions_;
  std::map<std::string, std::string> written_;  // the function of each definition so far
};

}  // namespace

Parts choice_program(const Claim& claim) {
  return ChoiceWriter(claim).write();
}

}  // namespace vecgame::synthesis
