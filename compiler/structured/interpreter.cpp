#include "compiler/structured/interpreter.hpp"

#include <algorithm>
#include <bit>
#include <span>
#include <stdexcept>
#include <utility>

#include <boost/unordered/unordered_flat_map.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace vecgame {
namespace {

using Kind = syntax::Statement::Kind;
using Watcher = std::function<void(const RunStep&)>;
using Value = std::uint64_t;

// Thrown to end the run, which may happen in the middle of an expression.
struct Finished {
  Interpretation result;
};

// How control leaves a statement.
enum class Flow { onward, break_loop, continue_loop, return_from };

Value apply(Operation operation, Value x, Value y) {
  Value result = 0;
  switch (operation) {
    case Operation::add:
      if (__builtin_add_overflow(x, y, &result)) throw Finished{{.limit = Limit::variable_size}};
      return result;
    case Operation::multiply:
      if (__builtin_mul_overflow(x, y, &result)) throw Finished{{.limit = Limit::variable_size}};
      return result;
    case Operation::subtract: return x > y ? x - y : 0;
    case Operation::divide: return y == 0 ? 0 : x / y;
    case Operation::remainder: return y == 0 ? x : x % y;
    default: return compares(x, operation, y) ? 1 : 0;
  }
}

class Interpreter {
 public:
  Interpreter(const syntax::Routines& routines, const Budget& budget, Watcher watcher)
      : running_(&routines.main),
        budget_(budget),
        watcher_(std::move(watcher)),
        max_steps_(budget.counts_positions() ? budget.max_positions() : default_max_steps) {
    for (const syntax::Function& function : routines.functions) {
      functions_[function.name.text] = &function;
    }
  }

  Interpretation run(std::int64_t input) {
    declare(running_->parameters.front().text, input);
    notify(RunStep::Kind::entry);
    try {
      execute(running_->body);
    } catch (const Finished& finished) {
      return finished.result;
    }
    throw std::logic_error("a checked 'main' came to its end");
  }

 private:
  void declare(std::string_view name, Value value) {
    names_.push_back(name);
    values_.push_back(value);
  }

  void keep_variables(std::size_t count) {
    names_.resize(count);
    values_.resize(count);
  }

  // The check ensures that the latest variable of this name belongs to the running function.
  Value& variable(std::string_view name) {
    std::size_t index = names_.size() - 1;
    while (names_[index] != name) --index;
    return values_[index];
  }

  void count_step() {
    if (steps_ >= max_steps_) throw Finished{{.limit = Limit::positions}};
    if (steps_++ % 1024 != 0) return;
    if (const Limit limit = budget_.expired(); limit != Limit::none)
      throw Finished{{.limit = limit}};
  }

  void notify(RunStep::Kind kind, const syntax::Statement* statement = nullptr,
              Value value = 0) const {
    if (!watcher_) return;
    watcher_({kind, running_, statement, value, depth_, std::span(names_).subspan(frame_),
              std::span(values_).subspan(frame_)});
  }

  void notify(const syntax::Statement& statement, Value value = 0) const {
    notify(RunStep::Kind::statement, &statement, value);
  }

  Flow execute(const syntax::Block& block) {
    const std::size_t outer = values_.size();
    Flow flow = Flow::onward;
    for (const syntax::Statement& statement : block) {
      flow = statement.kind == Kind::while_loop ? repeat(statement) : execute(statement);
      if (flow != Flow::onward) break;
    }
    keep_variables(outer);
    return flow;
  }

  Flow execute(const syntax::Statement& statement) {
    count_step();
    const Value value = statement.value ? evaluate(*statement.value) : 0;
    switch (statement.kind) {
      case Kind::let: declare(statement.variable.text, 0); [[fallthrough]];
      case Kind::assign:
      case Kind::add:
      case Kind::subtract: assign(statement, value); break;
      case Kind::if_else:
        notify(statement, value);
        return execute(value != 0 ? statement.body : statement.otherwise);
      case Kind::break_loop: notify(statement); return Flow::break_loop;
      case Kind::continue_loop: notify(statement); return Flow::continue_loop;
      case Kind::return_from:
        notify(statement, value);
        returned_ = value;
        return Flow::return_from;
      case Kind::accept: notify(statement); throw Finished{{Outcome::win}};
      case Kind::reject: notify(statement); throw Finished{{Outcome::loss}};
      case Kind::while_loop:
      case Kind::call: break;
    }
    return Flow::onward;
  }

  void assign(const syntax::Statement& statement, Value value) {
    Value& target = variable(statement.variable.text);
    if (statement.kind == Kind::add) value = apply(Operation::add, target, value);
    if (statement.kind == Kind::subtract) value = apply(Operation::subtract, target, value);
    target = value;
    notify(statement, value);
  }

  // A round depends on nothing but the function's variables, so if they repeat the loop is endless.
  // Brent's method finds any such cycle by remembering them at rounds 1, 2, 4, 8, ...
  Flow repeat(const syntax::Statement& loop) {
    std::vector<Value> remembered;
    for (std::uint64_t round = 1;; ++round) {
      count_step();
      notify(RunStep::Kind::round, &loop, round);
      const std::span<const Value> variables = std::span(values_).subspan(frame_);
      if (round > 1 && std::ranges::equal(variables, remembered)) {
        notify(RunStep::Kind::repeat, &loop);
        throw Finished{{Outcome::draw}};
      }
      if (std::has_single_bit(round)) remembered.assign(variables.begin(), variables.end());

      const bool goes_on = evaluate(*loop.value) != 0;
      notify(loop, goes_on);
      const Flow flow = goes_on ? execute(loop.body) : Flow::break_loop;
      if (flow == Flow::break_loop) return Flow::onward;
      if (flow == Flow::return_from) return flow;
    }
  }

  Value evaluate(const Expression& expression) {
    const std::vector<Expression>& operands = expression.operands;
    switch (expression.operation) {
      case Operation::number: return static_cast<std::uint64_t>(expression.value);
      case Operation::variable: return variable(expression.name);
      case Operation::call: return call(*functions_.at(expression.name), operands);
      case Operation::logical_not: return evaluate(operands[0]) == 0;
      case Operation::logical_and: return evaluate(operands[0]) != 0 && evaluate(operands[1]) != 0;
      case Operation::logical_or: return evaluate(operands[0]) != 0 || evaluate(operands[1]) != 0;
      default: break;
    }
    const Value left = evaluate(operands[0]);
    return apply(expression.operation, left, evaluate(operands[1]));
  }

  // The arguments stay nameless until all are known, so that none hides a variable from the next.
  Value call(const syntax::Function& function, const std::vector<Expression>& arguments) {
    const std::size_t frame = values_.size();
    for (const Expression& argument : arguments) declare("", evaluate(argument));
    for (std::size_t i = 0; i < arguments.size(); ++i) {
      names_[frame + i] = function.parameters[i].text;
    }
    const std::size_t outer_frame = std::exchange(frame_, frame);
    const syntax::Function* caller = std::exchange(running_, &function);
    ++depth_;
    notify(RunStep::Kind::entry);
    execute(function.body);
    --depth_;
    running_ = caller;
    frame_ = outer_frame;
    keep_variables(frame);
    return returned_;
  }

  const syntax::Function* running_;
  std::size_t depth_ = 0;
  const Budget& budget_;
  Watcher watcher_;
  std::uint64_t max_steps_;
  std::uint64_t steps_ = 0;
  boost::unordered_flat_map<std::string_view, const syntax::Function*> functions_;
  // The variables of every open block, oldest first. The running function's start at `frame_`.
  std::vector<std::string_view> names_;
  std::vector<Value> values_;
  std::size_t frame_ = 0;
  Value returned_ = 0;
};

}  // namespace

std::string RunStep::text() const {
  if (kind == Kind::entry)
    return fmt::format("{}({})", function->name.text, fmt::join(values, ", "));
  if (kind == Kind::round) return fmt::format("round {}", value);
  if (kind == Kind::repeat) return "the variables repeat, a draw";
  switch (statement->kind) {
    using enum syntax::Statement::Kind;
    case if_else: return fmt::format("if {}", value != 0);
    case while_loop: return fmt::format("while {}", value != 0);
    case break_loop: return "break";
    case continue_loop: return "continue";
    case return_from: return statement->value ? fmt::format("return {}", value) : "return";
    case accept: return "accept";
    case reject: return "reject";
    default: return fmt::format("{} = {}", statement->variable.text, value);
  }
}

Interpretation watch(const syntax::Routines& routines, std::int64_t input, const Budget& budget,
                     const Watcher& watcher) {
  const Interpretation result = Interpreter(routines, budget, {}).run(input);
  if (!watcher || result.outcome == Outcome::undecided) return result;
  return Interpreter(routines, budget, watcher).run(input);
}

Interpretation interpret(const syntax::Routines& routines, std::int64_t input, const Budget& budget,
                         const std::function<void(std::string_view)>& trace) {
  if (!trace) return watch(routines, input, budget, {});
  return watch(routines, input, budget, [&](const RunStep& step) {
    const bool is_start = step.kind == RunStep::Kind::entry && step.depth == 0;
    if (!is_start && step.kind != RunStep::Kind::round)
      trace(fmt::format("line {}: {}", step.line(), step.text()));
  });
}

}  // namespace vecgame
