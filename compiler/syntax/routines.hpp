// A structured program: `main` and its functions.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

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
    add,       // +=
    subtract,  // -=
    if_else,
    while_loop,
    break_loop,
    continue_loop,
    return_from,
    call,
    accept,
    reject,
  };

  Kind kind = Kind::accept;
  Name variable;                    // of `let` and the assignments
  std::optional<Expression> value;  // assigned, tested or returned; for a call, the call
  Block body;                       // of `if` and `while`
  Block otherwise;                  // after `else`; an `else if` is one statement here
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
