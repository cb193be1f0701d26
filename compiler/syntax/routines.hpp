// A structured program: `main` and its functions.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "compiler/machine/machine.hpp"
#include "runtime/claim/expression.hpp"

namespace vecgame::syntax {

struct Name {
  std::string text;
  std::size_t offset = 0;
};

struct Statement;
using Block = std::vector<Statement>;

struct Statement {
  enum class Kind {
    let,
    assign,
    update,  // `+=` and the like
    choose,
    if_else,
    while_loop,
    for_loop,
    break_loop,
    continue_loop,
    return_from,
    call,
    accept,
    reject,
  };

  Kind kind = Kind::accept;
  Name variable;                         // that is declared or assigned
  Operation operation = Operation::add;  // of an update
  Player chooser = Player::first;
  // What is assigned, tested or returned. For a call it is the call, and for a range its lower end.
  std::optional<Expression> value;
  std::optional<Expression> last;  // the upper end of a range
  Block body;                      // of `if` and the loops
  Block otherwise;                 // after `else`; an `else if` is one statement here
  std::size_t offset = 0;
  std::size_t line = 0;
};

struct Function {
  Name name;
  std::vector<Name> parameters;
  Block body;
  std::size_t line = 0;
};

struct Routines {
  std::vector<Function> functions;
  Function main;
};

}  // namespace vecgame::syntax
