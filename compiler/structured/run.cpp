#include "compiler/structured/run.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace vecgame::bytecode {
namespace {

bool raise(Value& x, Value exponent) {
  const Value base = std::exchange(x, exponent == 0 || x > 1 ? 1 : x);
  for (; base > 1 && exponent > 0; --exponent) {
    if (__builtin_mul_overflow(x, base, &x)) return false;
  }
  return true;
}

// Puts the result in x. Returns false if it does not fit.
bool apply(Operation operation, Value& x, Value y) {
  switch (operation) {
    case Operation::add: return !__builtin_add_overflow(x, y, &x);
    case Operation::multiply: return !__builtin_mul_overflow(x, y, &x);
    case Operation::power: return raise(x, y);
    case Operation::subtract: x = x > y ? x - y : 0; break;
    case Operation::divide: x = y == 0 ? 0 : x / y; break;
    case Operation::remainder: x = y == 0 ? x : x % y; break;
    default: x = compares(x, operation, y) ? 1 : 0;
  }
  return true;
}

bool apply_wide(Operation operation, BigInt& x, const BigInt& y) {
  switch (operation) {
    case Operation::add: x += y; break;
    case Operation::multiply: x *= y; break;
    case Operation::power:
      if (x > 1 && y * (bit_length(x) - 1) > max_big_int_bits) return false;
      x = y == 0 ? BigInt(1) : x > 1 ? BigInt(pow(x, static_cast<unsigned>(y))) : x;
      break;
    case Operation::subtract: x = x > y ? BigInt(x - y) : BigInt(0); break;
    case Operation::divide: x = y == 0 ? BigInt(0) : BigInt(x / y); break;
    case Operation::remainder: x = y == 0 ? x : BigInt(x % y); break;
    default: x = compares(x, operation, y) ? 1 : 0;
  }
  return bit_length(x) <= max_big_int_bits;
}

}  // namespace

Run::Run(const Code& code, Value input, RunWatcher watcher)
    : code_(&code),
      watcher_(std::move(watcher)),
      stack_{input},
      at_(code.instructions.data()),
      rounds_(code.loops.size()) {
  enter(code.functions.front());
}

Run::Stop Run::go(std::uint64_t steps) {
  while (true) {
    at_ = &code_->instructions[next_++];
    const Instruction& now = *at_;
    switch (now.op) {
      case Op::count:
        if (steps-- == 0) {
          --next_;
          return Stop::pause;
        }
        ++steps_;
        break;
      case Op::push: stack_.push_back(now.value); break;
      case Op::load: stack_.push_back(stack_[frame_ + now.index]); break;
      case Op::store:
        if (!store(now)) return Stop::overflow;
        break;
      case Op::keep: stack_.resize(frame_ + now.index); break;
      case Op::apply:
        if (const Value right = pop(); !apply(now.operation, stack_.back(), right))
          return Stop::overflow;
        break;
      case Op::wide: {
        const std::optional<BigInt> value = wide_value(*now.expression);
        if (!value || !fits<Value>(*value)) return Stop::overflow;
        stack_.push_back(static_cast<Value>(*value));
        break;
      }
      case Op::builtin: call_builtin(builtins()[now.index]); break;
      case Op::jump: next_ = now.index; break;
      case Op::test: notify(RunStep::Kind::statement, stack_.back()); [[fallthrough]];
      case Op::jump_if_0: next_ = pop() == 0 ? now.index : next_; break;
      case Op::declare: notify(RunStep::Kind::statement, stack_.back()); break;
      case Op::note: notify(RunStep::Kind::statement); break;
      case Op::enter_loop:
        rounds_[now.loop].count = 0;
        rounds_[now.loop].first_step = steps_;
        break;
      case Op::round:
        if (repeats(now)) return Stop::repeat;
        break;
      case Op::advance: advance(now); break;
      case Op::choose:
        if (range()[0] <= range()[1]) return Stop::choice;
        notify({RunStep::Kind::exhausted, now.function, now.statement, 0, nullptr, range()},
               code_->slots[now.scope].below);
        return chooser() == Player::first ? Stop::reject : Stop::accept;
      case Op::call: enter(code_->functions[now.index]); break;
      case Op::leave: leave(); break;
      case Op::accept: notify(RunStep::Kind::statement); return Stop::accept;
      case Op::reject: notify(RunStep::Kind::statement); return Stop::reject;
    }
  }
}

Value Run::pop() {
  const Value top = stack_.back();
  stack_.pop_back();
  return top;
}

bool Run::store(const Instruction& instruction) {
  Value value = pop();
  Value& variable = stack_[frame_ + instruction.index];
  if (instruction.statement->kind == syntax::Statement::Kind::update) {
    const Value operand = std::exchange(value, variable);
    if (!apply(instruction.statement->operation, value, operand)) return false;
  }
  variable = value;
  notify(RunStep::Kind::statement, value);
  return true;
}

// Null if a part passes max_big_int_bits.
std::optional<BigInt> Run::wide_value(const Expression& tree) const {
  using enum Operation;
  const Operation operation = tree.operation;
  if (operation == number) return tree.value;
  if (operation == variable) return stack_[frame_ + code_->position_of(tree.name, at_->scope)];
  const std::optional<BigInt> left = wide_value(tree.operands[0]);
  if (!left) return std::nullopt;
  if (operation == logical_not) return *left == 0;
  if (operation == (*left == 0 ? logical_and : logical_or)) return *left != 0;
  const std::optional<BigInt> right = wide_value(tree.operands[1]);
  if (!right) return std::nullopt;
  BigInt value = *left;
  if (operation == logical_and || operation == logical_or) return *right != 0;
  return apply_wide(operation, value, *right) ? std::optional(value) : std::nullopt;
}

// The claims' own function gives the value, so the prelude is tested against it.
void Run::call_builtin(const Builtin& builtin) {
  const Value second = builtin.arity == 2 ? pop() : 0;
  const Value first = stack_.back();
  builtin.on_words({&stack_.back(), 1}, {&second, 1});
  notify({RunStep::Kind::builtin, at_->function, at_->statement, stack_.back(), &builtin,
          std::array{first, second}},
         at_->scope);
}

// A round depends on nothing but the function's variables, so if they repeat the loop is endless.
// Brent's method finds any such cycle by remembering them at rounds 1, 2, 4, 8, ... The callers of
// choose() either restore the run first, or always choose alike in one state.
bool Run::repeats(const Instruction& instruction) {
  Rounds& rounds = rounds_[instruction.loop];
  notify(RunStep::Kind::round, ++rounds.count);
  const std::span<const Value> frame = std::span(stack_).subspan(frame_);
  if (rounds.count > 1 && std::ranges::equal(frame, rounds.remembered)) {
    notify(RunStep::Kind::repeat);
    return true;
  }
  if (std::has_single_bit(rounds.count)) rounds.remembered.assign(frame.begin(), frame.end());
  return false;
}

// After its last value the range becomes 1..0, since the value beyond it may not fit.
void Run::advance(const Instruction& instruction) {
  const auto [first, last] = range();
  if (first > last) {
    next_ = instruction.index;
    return notify({RunStep::Kind::exhausted, instruction.function, instruction.statement},
                  code_->loops[instruction.loop].scope);
  }
  stack_[stack_.size() - 2] = first == last ? 1 : first + 1;
  if (first == last) stack_.back() = 0;
  stack_.push_back(first);
  notify(RunStep::Kind::statement, first);
}

void Run::enter(const Entry& entry) {
  const std::size_t frame = stack_.size() - entry.function->parameters.size();
  if (frame > 0) {
    stack_[frame - 2] = next_;
    stack_[frame - 1] = frame_;
  }
  frame_ = frame;
  next_ = entry.start;
  notify({RunStep::Kind::entry, entry.function, nullptr}, entry.scope);
}

void Run::leave() {
  const Value result = stack_.back();
  if (at_->statement != nullptr) notify(RunStep::Kind::statement, result);
  stack_.resize(frame_);
  frame_ = static_cast<std::size_t>(pop());
  next_ = static_cast<std::size_t>(std::exchange(stack_.back(), result));
}

State Run::state() const {
  State state;
  state.reserve(stack_.size() + 2);
  state.assign(stack_.begin(), stack_.end());
  state.push_back(frame_);
  state.push_back(next_);
  return state;
}

void Run::restore(const State& state) {
  stack_ = state;
  next_ = static_cast<std::size_t>(pop());
  frame_ = static_cast<std::size_t>(pop());
  at_ = &code_->instructions[next_ - 1];
  steps_ = 0;
  for (Rounds& rounds : rounds_) rounds.count = rounds.first_step = 0;
}

void Run::choose(Value value, Outcome prospect) {
  const std::array<Value, 2> offered = range();
  stack_.pop_back();
  stack_.back() = value;
  notify(
      {RunStep::Kind::statement, at_->function, at_->statement, value, nullptr, offered, prospect},
      at_->scope);
}

// A loop that ends may be running inside the one that does not. So the loop to blame is the
// innermost that has been open for most of the run, or else the outermost.
std::string Run::whereabouts() const {
  std::string place = fmt::format("line {}", at_->statement->line);
  Variables shown = variables(at_->scope, frame_);
  bool is_found = false;
  const Instruction* instruction = at_;
  for (std::size_t frame = frame_; !is_found;) {
    for (std::size_t loop = instruction->loop; loop != none && !is_found;
         loop = code_->loops[loop].outer) {
      place = fmt::format("the loop at line {}", code_->loops[loop].statement->line);
      shown = variables(instruction->scope, frame);
      is_found = rounds_[loop].first_step <= steps_ / 2;
    }
    if (frame == 0) break;
    instruction = &code_->instructions[static_cast<std::size_t>(stack_[frame - 2]) - 1];
    frame = static_cast<std::size_t>(stack_[frame - 1]);
  }
  std::string text = place + " was running";
  for (std::size_t i = 0; i < shown.names.size(); ++i)
    text += fmt::format("{} {}={}", i == 0 ? ", with" : "", shown.names[i], shown.values[i]);
  return text;
}

std::size_t Run::bytes() const {
  std::size_t values = stack_.capacity();
  for (const Rounds& rounds : rounds_) values += rounds.remembered.capacity();
  return sizeof(Run) + rounds_.size() * sizeof(Rounds) + values * sizeof(Value);
}

// The newest slot of a choice is that of its own variable, which has no value yet.
Run::Variables Run::variables() const {
  return variables(at_->op == Op::choose ? code_->slots[at_->scope].below : at_->scope, frame_);
}

Run::Variables Run::variables(std::size_t scope, std::size_t frame) const {
  Variables found;
  for (; scope != none; scope = code_->slots[scope].below) {
    const Slot& slot = code_->slots[scope];
    if (slot.name.empty()) continue;
    found.names.push_back(slot.name);
    found.values.push_back(stack_[frame + slot.position]);
  }
  std::ranges::reverse(found.names);
  std::ranges::reverse(found.values);
  return found;
}

void Run::notify(RunStep::Kind kind, Value value) const {
  if (watcher_) notify({kind, at_->function, at_->statement, value}, at_->scope);
}

void Run::notify(RunStep step, std::size_t scope) const {
  if (!watcher_) return;
  for (std::size_t frame = frame_; frame > 0; frame = static_cast<std::size_t>(stack_[frame - 1]))
    ++step.depth;
  const Variables visible = variables(scope, frame_);
  step.names = visible.names;
  step.values = visible.values;
  watcher_(step);
}

}  // namespace vecgame::bytecode

namespace vecgame {

std::string RunStep::text() const {
  using enum syntax::Statement::Kind;
  switch (kind) {
    case Kind::entry: return fmt::format("{}({})", function->name.text, fmt::join(values, ", "));
    case Kind::round: return fmt::format("round {}", value);
    case Kind::repeat: return "the variables repeat, a draw";
    case Kind::builtin:
      return fmt::format("{}({}) = {}", builtin->name,
                         fmt::join(std::span(operands).first(builtin->arity), ", "),
                         is_test(Operation::call, builtin->name) ? fmt::to_string(value != 0)
                                                                 : fmt::to_string(value));
    case Kind::exhausted:
      if (statement->kind == for_loop) return "for ends";
      return fmt::format("{} has no choice in {}..{}", name_of(statement->chooser), operands[0],
                         operands[1]);
    case Kind::statement: break;
  }
  switch (statement->kind) {
    case choose:
      return fmt::format("{} chooses {} = {}{}", name_of(statement->chooser),
                         statement->variable.text, value,
                         prospect == Outcome::loss ? " (no choice wins)" : "");
    case if_else: return fmt::format("if {}", value != 0);
    case while_loop: return fmt::format("while {}", value != 0);
    case for_loop: return fmt::format("for {} = {}", statement->variable.text, value);
    case break_loop: return "break";
    case continue_loop: return "continue";
    case return_from: return statement->value ? fmt::format("return {}", value) : "return";
    case accept: return "accept";
    case reject: return "reject";
    default: return fmt::format("{} = {}", statement->variable.text, value);
  }
}

}  // namespace vecgame
