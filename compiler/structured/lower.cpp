#include <algorithm>
#include <utility>

#include "compiler/structured/lowering.hpp"
#include "compiler/structured/passes.hpp"
#include "compiler/structured/prelude.hpp"

namespace vecgame::flow {
namespace {

using syntax::Block;
using syntax::Statement;
using Kind = Statement::Kind;

constexpr std::size_t max_depth = 2000;

// Whether the block assigns to the name. A variable of that name in an inner block counts too.
bool assigns(const Block& block, const std::string& name) {
  return std::ranges::any_of(block, [&](const Statement& statement) {
    const bool is_assignment = statement.kind == Kind::assign || statement.kind == Kind::update;
    return (is_assignment && statement.variable.text == name) || assigns(statement.body, name) ||
           assigns(statement.otherwise, name);
  });
}

bool mentions(const Expression& expression, const std::string& name) {
  return (expression.operation == Operation::variable && expression.name == name) ||
         std::ranges::any_of(expression.operands,
                             [&](const auto& each) { return mentions(each, name); });
}

}  // namespace

Lowering::Lowering(const syntax::Routines& routines) {
  for (const auto& function : routines.functions) functions_[function.name.text] = &function;
  const std::string& input = routines.main.parameters[0].text;
  frame_.variables.push_back({input, out_.new_register(input)});
  out_.line = routines.main.line;
  block(routines.main.body);
}

Lowering::Nesting::Nesting(std::size_t& depth) : depth_(++depth) {
  if (depth > max_depth) {
    throw Error(
        fmt::format("with its calls inlined, the program nests more than {} deep", max_depth));
  }
}

const Lowering::Variable& Lowering::find(const std::string& name) const {
  return *std::find_if(frame_.variables.rbegin(), frame_.variables.rend(),
                       [&](const Variable& variable) { return variable.name == name; });
}

Lowering::Variable Lowering::define(const std::string& name, const Expression& value,
                                    const Block& scope) {
  if (const auto known = constant(value); known && !assigns(scope, name)) return {name, 0, known};
  return {name, evaluate(value, name)};
}

// A function cannot change its caller's variables, so one that it only reads needs no copy.
Lowering::Variable Lowering::pass(const std::string& name, const Expression& argument,
                                  const Block& body) {
  const std::optional<Register> place = register_of(argument);
  if (place && !assigns(body, name)) return {name, *place, std::nullopt, true};
  return define(name, argument, body);
}

void Lowering::clear_down_to(std::size_t variables) {
  for (std::size_t i = variables; i < frame_.variables.size(); ++i) {
    const Variable& variable = frame_.variables[i];
    if (!variable.constant && !variable.is_borrowed) out_.clear(variable.place);
  }
}

void Lowering::leave(Exit exit) {
  clear_down_to(exit.variables);
  out_.jump(exit.label);
}

void Lowering::close_scope(std::size_t variables) {
  clear_down_to(variables);
  frame_.variables.resize(variables);
}

// The steps of the prelude count as those of the line that calls it.
void Lowering::block(const Block& statements) {
  const Nesting nesting(depth_);
  const std::size_t outer = frame_.variables.size();
  for (const Statement& each : statements) {
    if (!frame_.is_prelude) out_.line = each.line;
    statement(each, statements);
  }
  close_scope(outer);
}

void Lowering::statement(const Statement& statement, const Block& scope) {
  switch (statement.kind) {
    case Kind::let:
      return frame_.variables.push_back(define(statement.variable.text, *statement.value, scope));
    case Kind::assign: return assign(statement.variable.text, *statement.value, false);
    case Kind::update: return update(statement);
    case Kind::choose: return choose(statement);
    case Kind::if_else: return if_else(statement);
    case Kind::while_loop: return while_loop(statement);
    case Kind::for_loop: return for_loop(statement);
    case Kind::break_loop: return leave(frame_.loops.back().done);
    case Kind::continue_loop: return leave(frame_.loops.back().again);
    case Kind::return_from: return return_from(statement.value);
    case Kind::call: return add(*statement.value, {});
    case Kind::accept: return out_.end(Node::Kind::accept);
    case Kind::reject: return out_.end(Node::Kind::reject);
  }
}

void Lowering::assign(const std::string& name, const Expression& value, bool adds) {
  const Register place = find(name).place;
  const auto temporary = mentions(value, name) ? std::optional(evaluate(value)) : std::nullopt;
  if (!adds) out_.clear(place);
  temporary ? out_.transfer(*temporary, {{place, 1}}) : add(value, {{place, 1}});
}

void Lowering::update(const Statement& statement) {
  const std::string& name = statement.variable.text;
  const Expression& value = *statement.value;
  if (statement.operation == Operation::add) return assign(name, value, true);
  if (statement.operation == Operation::subtract) return subtract(find(name).place, value);
  const Expression variable{.operation = Operation::variable, .name = name};
  assign(name, {.operation = statement.operation, .operands = {variable, value}}, false);
}

// Units move from the range's upper end to the variable: as many as the lower end, and then as many
// more as the player likes. If the upper end is a variable, it gets them back afterwards.
void Lowering::choose(const Statement& statement) {
  const std::optional<std::int64_t> least = constant(*statement.value);
  const Register owed = least ? 0 : evaluate(*statement.value);
  const std::optional<Register> lender = register_of(*statement.last);
  const Register stock = lender ? *lender : evaluate(*statement.last);
  const Register chosen = out_.new_register(statement.variable.text);
  const Register lent = out_.new_register();
  Amounts unit{{chosen, 1}};
  if (lender) unit[lent] = 1;

  const Label is_empty = out_.new_label();
  const Label has_values = out_.new_label();
  if (!least) {
    out_.repeat({{owed, 1}, {stock, 1}}, unit);
    out_.attempt({{owed, 1}}, {}, has_values);
  } else {
    if (*least > 0) out_.attempt({{stock, *least}}, *scale(unit, *least), is_empty);
    out_.jump(has_values);
  }
  out_.place(is_empty);
  out_.end(statement.chooser == Player::first ? Node::Kind::reject : Node::Kind::accept);
  out_.place(has_values);
  out_.choose(statement.chooser, stock, unit);
  lender ? out_.transfer(lent, {{stock, 1}}) : out_.clear(stock);
  frame_.variables.push_back({statement.variable.text, chosen});
}

void Lowering::if_else(const Statement& statement) {
  const Label otherwise = out_.new_label();
  const Label done = out_.new_label();
  require(*statement.value, otherwise);
  block(statement.body);
  out_.jump(done);
  out_.place(otherwise);
  block(statement.otherwise);
  out_.place(done);
}

void Lowering::while_loop(const Statement& statement) {
  const Label again = out_.place_new_label();
  const Label done = out_.new_label();
  require(*statement.value, done);
  frame_.loops.push_back({{again, frame_.variables.size()}, {done, frame_.variables.size()}});
  block(statement.body);
  frame_.loops.pop_back();
  out_.jump(again);
  out_.place(done);
}

// One register counts up through the range, and another counts down the rounds that are left. The
// body gets a copy of the first only if it assigns to its variable.
void Lowering::for_loop(const Statement& statement) {
  const std::string& name = statement.variable.text;
  const Register counter = out_.new_register(name);
  const Register rounds = out_.new_register();
  if (const std::optional<std::int64_t> first = constant(*statement.value)) {
    add(*statement.last, {{rounds, 1}});
    *first == 0 ? out_.add({{rounds, 1}}) : subtract_constant(out_, rounds, *first - 1);
    add_constant(out_, *first, {{counter, 1}});
  } else {
    const Register skipped = out_.new_register();
    add(*statement.value, {{counter, 1}, {skipped, 1}});
    add(*statement.last, {{rounds, 1}});
    out_.add({{rounds, 1}});
    flow::subtract(out_, rounds, skipped);
  }
  const std::size_t outer = frame_.variables.size();
  frame_.variables.push_back({"", rounds});
  frame_.variables.push_back({name, counter});
  const std::size_t inner = frame_.variables.size();

  const Label again = out_.place_new_label();
  const Label onward = out_.new_label();
  const Label done = out_.new_label();
  const std::size_t line = out_.line;
  out_.attempt({{rounds, 1}}, {}, done);
  if (assigns(statement.body, name))
    frame_.variables.push_back({name, evaluate({Operation::variable, 0, name}, name)});
  frame_.loops.push_back({{onward, inner}, {done, inner}});
  block(statement.body);
  frame_.loops.pop_back();
  out_.line = line;
  close_scope(inner);
  out_.place(onward);
  out_.add({{counter, 1}});
  out_.jump(again);
  out_.place(done);
  close_scope(outer);
}

void Lowering::return_from(const std::optional<Expression>& value) {
  const Result result = frame_.result;
  if (!result.if_zero) {
    if (value) add(*value, result.target);
    return leave({result.next, 0});
  }
  const Label is_zero = out_.new_label();
  require(*value, is_zero);
  leave({result.next, 0});
  out_.place(is_zero);
  leave({*result.if_zero, 0});
}

void Lowering::call(const Expression& expression, Amounts target, std::optional<Label> if_zero) {
  const bool is_power = expression.operation == Operation::power;
  const bool is_prelude = is_power || frame_.is_prelude || !functions_.contains(expression.name);
  const char* power = expression.operands.size() == 2 ? "power" : "bounded_power";
  const syntax::Function& function = is_prelude
                                         ? prelude_function(is_power ? power : expression.name)
                                         : *functions_.at(expression.name);
  Frame callee{.result = {std::move(target), out_.new_label(), if_zero}, .is_prelude = is_prelude};
  for (std::size_t i = 0; i < function.parameters.size(); ++i) {
    callee.variables.push_back(
        pass(function.parameters[i].text, expression.operands[i], function.body));
  }
  const std::size_t line = out_.line;
  std::swap(frame_, callee);
  block(function.body);
  clear_down_to(0);
  std::swap(frame_, callee);
  out_.line = line;
  out_.place(callee.result.next);
}

}  // namespace vecgame::flow

namespace vecgame {

flow::Graph lower(const syntax::Routines& routines) {
  return flow::Lowering(routines).finish();
}

}  // namespace vecgame
