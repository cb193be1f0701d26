// The expressions of claims and of structured programs.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "runtime/text/natural.hpp"

namespace vecgame {

enum class Operation {
  number,
  variable,
  call,
  add,
  subtract,
  multiply,
  divide,
  remainder,
  power,
  equal,
  not_equal,
  less,
  less_equal,
  greater,
  greater_equal,
  logical_not,
  logical_and,
  logical_or,
};

struct Expression {
  Operation operation = Operation::number;
  Natural value;                     // of a number; `true` is 1 and `false` is 0
  std::string name;                  // of a variable or a called function
  std::vector<Expression> operands;  // one for `not`, two for the other operators
  std::size_t offset = 0;            // in the source, for messages
};

}  // namespace vecgame
