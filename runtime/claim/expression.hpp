// The expressions of claims and of structured programs.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/base/big_int.hpp"
#include "runtime/base/source.hpp"
#include "runtime/claim/operation.hpp"

namespace vecgame {

// Expressions are parsed and walked by recursion, so these two limits protect the stack.
inline constexpr std::size_t max_expression_nesting = 100;
inline constexpr std::size_t max_expression_height = 1000;

struct Expression {
  Operation operation = Operation::number;
  BigInt value;                      // of a number; `true` is 1 and `false` is 0
  std::string name;                  // of a variable or a called function
  std::vector<Expression> operands;  // one for `not`, two for the other operators
  std::size_t offset = 0;            // in the source, for messages
};

// Reads the whole source as one expression, without looking its names up. Throws Error.
Expression parse_expression(const Source& source);

// Reads the expression that starts `text`, a part of the source, and drops it from `text` with the
// blanks after it. A value may have a sign, so the tree may hold the number -1. Throws Error.
Expression take_signed_expression(const Source& source, std::string_view& text);

}  // namespace vecgame
