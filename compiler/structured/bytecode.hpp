// A structured program as instructions for a stack machine. A run of them can be saved in the
// middle of an expression and resumed, which trying each of a player's choices needs.
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <string_view>
#include <vector>

#include "compiler/syntax/routines.hpp"
#include "runtime/claim/builtins.hpp"

namespace vecgame::bytecode {

using Value = std::uint64_t;

inline constexpr std::size_t none = std::numeric_limits<std::size_t>::max();

// A call's frame holds its variables, oldest first, and above them the operands being worked on.
// Below it lie two slots: the instruction to return to, and where the caller's frame begins.
enum class Op {
  count,       // a step begins
  push,        // `value`
  load,        // slot `index` of the frame
  store,       // pops a value, and assigns it to that slot as the statement says
  keep,        // drops all but `index` slots of the frame
  apply,       // `operation`, to the two operands on top
  wide,        // pushes the value of `expression`, whose parts may pass 64 bits
  builtin,     // builtins()[index], to its arguments on top
  jump,        // to instruction `index`
  jump_if_0,   // pops a value, and jumps if it is 0
  test,        // the same, for the condition of a statement
  declare,     // the operand on top has become a variable
  note,        // the statement has nothing to do but be seen
  enter_loop,  // the instruction's `loop` starts afresh
  round,       // of that loop
  advance,     // a `for` loop, whose range is on top: pushes its variable, or jumps if it is over
  choose,      // replaces the range on top with the player's choice
  call,        // functions[index], with its arguments on top
  leave,       // returns the value on top
  accept,
  reject,
};

struct Instruction {
  Op op;
  std::size_t index = 0;
  Value value = 0;
  Operation operation = Operation::number;
  const Expression* expression = nullptr;
  const syntax::Statement* statement = nullptr;  // null at the end of a function
  const syntax::Function* function = nullptr;
  std::size_t scope = none;  // the newest slot in scope
  std::size_t loop = none;   // the innermost that is open in this function
};

struct Slot {
  std::string_view name;  // empty for the range of a `for` loop
  std::size_t position;   // in the frame
  std::size_t below;      // the slot before it
};

struct Loop {
  const syntax::Statement* statement;
  std::size_t scope;  // at its head
  std::size_t outer;
};

struct Entry {
  const syntax::Function* function;
  std::size_t start = 0;
  std::size_t scope = none;  // of the parameters
};

// It points into the routines, which must have passed check_routines() and must outlive it.
struct Code {
  explicit Code(const syntax::Routines& routines);

  // In the frame, of the variable that has this name in the scope.
  std::size_t position_of(std::string_view name, std::size_t scope) const;

  std::vector<Instruction> instructions;
  std::vector<Entry> functions;  // `main` is the first
  std::vector<Slot> slots;
  std::vector<Loop> loops;
};

}  // namespace vecgame::bytecode
