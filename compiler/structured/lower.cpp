// Two rules hold throughout. An expression *adds* its value to a target. And a register is back at
// 0 when its value is no longer in scope, so the code can run again.
#include <algorithm>
#include <map>
#include <utility>

#include <vecgame/game.hpp>

#include "compiler/structured/arithmetic.hpp"
#include "compiler/structured/builder.hpp"
#include "compiler/structured/passes.hpp"
#include "runtime/claim/claim.hpp"

namespace vecgame {
namespace {

using flow::Amounts;
using flow::Label;
using flow::Register;
using syntax::Block;
using syntax::Statement;
using Kind = Statement::Kind;

// The lowering recurses into every call, so this limit on its depth protects the stack.
constexpr std::size_t max_depth = 2000;

// Whether the block assigns to the name. A variable of that name in an inner block counts too.
bool assigns(const Block& block, const std::string& name) {
  return std::ranges::any_of(block, [&](const Statement& statement) {
    return (statement.kind != Kind::let && statement.variable.text == name) ||
           assigns(statement.body, name) || assigns(statement.otherwise, name);
  });
}

bool mentions(const Expression& expression, const std::string& name) {
  return (expression.operation == Operation::variable && expression.name == name) ||
         std::ranges::any_of(expression.operands,
                             [&](const auto& each) { return mentions(each, name); });
}

class Lowering {
 public:
  explicit Lowering(const syntax::Routines& routines) {
    for (const auto& function : routines.functions) functions_[function.name.text] = &function;
    const std::string& input = routines.main.parameters[0].text;
    frame_.variables.push_back({input, out_.new_register(input)});
    out_.line = routines.main.line;
    block(routines.main.body);
  }

  flow::Graph finish() && { return std::move(out_).finish(); }

 private:
  // A variable that starts constant and is never assigned needs no register.
  struct Variable {
    std::string name;
    Register place = 0;
    std::optional<std::int64_t> constant;
  };

  // A label, and how many variables are in scope there.
  struct Exit {
    Label label;
    std::size_t variables;
  };

  struct Loop {
    Exit again;
    Exit done;
  };

  // Where a function's result goes: into a target, or straight into the caller's branch.
  struct Result {
    Amounts target;
    Label next = 0;
    std::optional<Label> if_zero;
  };

  struct Frame {
    std::vector<Variable> variables;
    std::vector<Loop> loops;
    Result result;
  };

  class Nesting {
   public:
    explicit Nesting(std::size_t& depth) : depth_(++depth) {
      if (depth > max_depth) {
        throw Error(
            fmt::format("with its calls inlined, the program nests more than {} deep", max_depth));
      }
    }
    Nesting(const Nesting&) = delete;
    ~Nesting() { --depth_; }

   private:
    std::size_t& depth_;
  };

  const Variable& find(const std::string& name) const {
    return *std::find_if(frame_.variables.rbegin(), frame_.variables.rend(),
                         [&](const Variable& variable) { return variable.name == name; });
  }

  std::optional<std::int64_t> constant(const Expression& expression) const {
    if (expression.operation == Operation::variable) return find(expression.name).constant;
    if (expression.operation == Operation::call) return std::nullopt;
    Expression folded{expression.operation, expression.value};
    for (const Expression& operand : expression.operands) {
      const auto value = constant(operand);
      if (!value) return std::nullopt;
      folded.operands.push_back({Operation::number, *value});
    }
    const BigInt value = evaluate_constant(folded, Budget());
    return value <= max_entry ? std::optional(static_cast<std::int64_t>(value)) : std::nullopt;
  }

  Variable define(const std::string& name, const Expression& value, const Block& scope) {
    if (const auto known = constant(value); known && !assigns(scope, name)) return {name, 0, known};
    return {name, evaluate(value, name)};
  }

  void clear_down_to(std::size_t variables) {
    for (std::size_t i = variables; i < frame_.variables.size(); ++i) {
      if (!frame_.variables[i].constant) out_.clear(frame_.variables[i].place);
    }
  }

  void leave(Exit exit) {
    clear_down_to(exit.variables);
    out_.jump(exit.label);
  }

  void block(const Block& statements) {
    const Nesting nesting(depth_);
    const std::size_t outer = frame_.variables.size();
    for (const Statement& each : statements) {
      out_.line = each.line;
      statement(each, statements);
    }
    clear_down_to(outer);
    frame_.variables.resize(outer);
  }

  void statement(const Statement& statement, const Block& scope) {
    switch (statement.kind) {
      case Kind::let:
        return frame_.variables.push_back(define(statement.variable.text, *statement.value, scope));
      case Kind::assign:
      case Kind::add:
      case Kind::subtract: return assignment(statement);
      case Kind::if_else: return if_else(statement);
      case Kind::while_loop: return while_loop(statement);
      case Kind::break_loop: return leave(frame_.loops.back().done);
      case Kind::continue_loop: return leave(frame_.loops.back().again);
      case Kind::return_from: return return_from(statement.value);
      case Kind::call: return add(*statement.value, {});
      case Kind::accept: return out_.end(flow::Node::Kind::accept);
      case Kind::reject: return out_.end(flow::Node::Kind::reject);
    }
  }

  void assignment(const Statement& statement) {
    const Register place = find(statement.variable.text).place;
    const Expression& value = *statement.value;
    if (statement.kind == Kind::subtract) return subtract(place, value);
    const auto temporary =
        mentions(value, statement.variable.text) ? std::optional(evaluate(value)) : std::nullopt;
    if (statement.kind == Kind::assign) out_.clear(place);
    temporary ? out_.transfer(*temporary, {{place, 1}}) : add(value, {{place, 1}});
  }

  void if_else(const Statement& statement) {
    const Label otherwise = out_.new_label();
    const Label done = out_.new_label();
    require(*statement.value, otherwise);
    block(statement.body);
    out_.jump(done);
    out_.place(otherwise);
    block(statement.otherwise);
    out_.place(done);
  }

  void while_loop(const Statement& statement) {
    const Label again = out_.place_new_label();
    const Label done = out_.new_label();
    require(*statement.value, done);
    frame_.loops.push_back({{again, frame_.variables.size()}, {done, frame_.variables.size()}});
    block(statement.body);
    frame_.loops.pop_back();
    out_.jump(again);
    out_.place(done);
  }

  void return_from(const std::optional<Expression>& value) {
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

  void call(const Expression& expression, Amounts target, std::optional<Label> if_zero) {
    const syntax::Function& function = *functions_.at(expression.name);
    Frame callee{.result = {std::move(target), out_.new_label(), if_zero}};
    for (std::size_t i = 0; i < function.parameters.size(); ++i) {
      callee.variables.push_back(
          define(function.parameters[i].text, expression.operands[i], function.body));
    }
    const std::size_t line = out_.line;
    std::swap(frame_, callee);
    block(function.body);
    clear_down_to(0);
    std::swap(frame_, callee);
    out_.line = line;
    out_.place(callee.result.next);
  }

  // Evaluates the expression into a new register.
  Register evaluate(const Expression& expression, const std::string& name = "") {
    const Register place = out_.new_register(name);
    add(expression, {{place, 1}});
    return place;
  }

  // Adds the value to each register of the target, as many times as its amount says.
  void add(const Expression& expression, const Amounts& target) {
    const Nesting nesting(depth_);
    if (const auto value = constant(expression)) return flow::add_constant(out_, *value, target);
    const auto& operands = expression.operands;
    switch (expression.operation) {
      case Operation::variable: return flow::copy(out_, find(expression.name).place, target);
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

  void subtract(Register place, const Expression& amount) {
    const auto value = constant(amount);
    value ? flow::subtract_constant(out_, place, *value)
          : flow::subtract(out_, place, evaluate(amount));
  }

  void multiply(const Expression& left, const Expression& right, const Amounts& target) {
    const auto left_value = constant(left);
    if (const auto factor = left_value ? left_value : constant(right)) {
      const Expression& other = left_value ? right : left;
      if (const auto scaled = flow::scale(target, *factor)) return add(other, *scaled);
    }
    const Register count = evaluate(left);
    const bool is_borrowed = right.operation == Operation::variable && !constant(right);
    const Register addend = is_borrowed ? find(right.name).place : evaluate(right);
    flow::multiply(out_, count, addend, target);
    if (!is_borrowed) out_.clear(addend);
  }

  void divide(const Expression& left, const Expression& right, const Amounts& quotient,
              const Amounts& remainder) {
    const Register dividend = evaluate(left);
    const auto divisor = constant(right);
    divisor ? flow::divide_by_constant(out_, dividend, *divisor, quotient, remainder)
            : flow::divide(out_, dividend, evaluate(right), quotient, remainder);
  }

  // Falls through if the value is not 0, and goes to `otherwise` if it is.
  void require(const Expression& expression, Label otherwise) {
    const Nesting nesting(depth_);
    if (const auto value = constant(expression)) return *value == 0 ? out_.jump(otherwise) : void();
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
      case Operation::less:
        return compare(operands[0], operands[1], {true, false, false}, otherwise);
      case Operation::less_equal:
        return compare(operands[0], operands[1], {true, true, false}, otherwise);
      case Operation::greater:
        return compare(operands[0], operands[1], {false, false, true}, otherwise);
      case Operation::greater_equal:
        return compare(operands[0], operands[1], {false, true, true}, otherwise);
      default: return compare(expression, {Operation::number, 0}, {false, false, true}, otherwise);
    }
  }

  // Falls through if the value is 0, and goes to `otherwise` if it is not.
  void forbid(const Expression& expression, Label otherwise) {
    const Label is_false = out_.new_label();
    require(expression, is_false);
    out_.jump(otherwise);
    out_.place(is_false);
  }

  void compare(const Expression& left, const Expression& right, flow::Orderings wanted,
               Label otherwise) {
    const auto bound = constant(right);
    if (!bound && constant(left)) {
      return compare(right, left, {wanted.greater, wanted.equal, wanted.less}, otherwise);
    }
    if (bound && left.operation == Operation::variable) {
      return flow::test(out_, find(left.name).place, *bound, wanted, otherwise);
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

  std::map<std::string, const syntax::Function*> functions_;
  flow::Builder out_;
  Frame frame_;
  std::size_t depth_ = 0;
};

}  // namespace

flow::Graph lower(const syntax::Routines& routines) {
  return Lowering(routines).finish();
}

}  // namespace vecgame
