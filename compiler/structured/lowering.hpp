// Two rules hold throughout. An expression *adds* its value to a target. And a register is back at
// 0 when its value is no longer in scope, so the code can run again.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "compiler/structured/arithmetic.hpp"
#include "compiler/structured/builder.hpp"
#include "compiler/syntax/routines.hpp"

namespace vecgame::flow {

class Lowering {
 public:
  explicit Lowering(const syntax::Routines& routines);

  Graph finish() && { return std::move(out_).finish(); }

 private:
  // A variable that starts constant and is never assigned needs no register.
  struct Variable {
    std::string name;
    Register place = 0;
    std::optional<std::int64_t> constant;
    bool is_borrowed = false;  // the register is another variable's, which outlasts it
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
    bool is_prelude = false;
  };

  // The lowering recurses into every call, so a limit on its depth protects the stack.
  class Nesting {
   public:
    explicit Nesting(std::size_t& depth);
    Nesting(const Nesting&) = delete;
    ~Nesting() { --depth_; }

   private:
    std::size_t& depth_;
  };

  // Variables, statements and calls are in lower.cpp.

  const Variable& find(const std::string& name) const;
  Variable define(const std::string& name, const Expression& value, const syntax::Block& scope);
  Variable pass(const std::string& name, const Expression& argument, const syntax::Block& body);
  void clear_down_to(std::size_t variables);
  void leave(Exit exit);
  void close_scope(std::size_t variables);

  void block(const syntax::Block& statements);
  void statement(const syntax::Statement& statement, const syntax::Block& scope);
  void assign(const std::string& name, const Expression& value, bool adds);
  void update(const syntax::Statement& statement);
  void choose(const syntax::Statement& statement);
  void if_else(const syntax::Statement& statement);
  void while_loop(const syntax::Statement& statement);
  void for_loop(const syntax::Statement& statement);
  void return_from(const std::optional<Expression>& value);
  // The expression is a call or a power.
  void call(const Expression& expression, Amounts target, std::optional<Label> if_zero);

  // Expressions are in lower_expression.cpp.

  std::optional<std::int64_t> constant(const Expression& expression) const;
  // The register of an expression that is only a variable.
  std::optional<Register> register_of(const Expression& expression) const;
  // Evaluates the expression into a new register.
  Register evaluate(const Expression& expression, const std::string& name = "");
  // Adds the value to each register of the target, as many times as its amount says. The expression
  // reads no register of the target.
  void add(const Expression& expression, const Amounts& target);
  void subtract(Register place, const Expression& amount);
  void multiply(const Expression& left, const Expression& right, const Amounts& target);
  void divide(const Expression& left, const Expression& right, const Amounts& quotient,
              const Amounts& remainder);
  // Falls through if the value is not 0, and goes to `otherwise` if it is.
  void require(const Expression& expression, Label otherwise);
  // Falls through if the value is 0, and goes to `otherwise` if it is not.
  void forbid(const Expression& expression, Label otherwise);
  void compare(const Expression& left, const Expression& right, Orderings wanted, Label otherwise);

  std::map<std::string, const syntax::Function*> functions_;
  Builder out_;
  Frame frame_;
  std::size_t depth_ = 0;
};

}  // namespace vecgame::flow
