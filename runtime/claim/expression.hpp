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
  BigInt value;      // of a number; `true` is 1 and `false` is 0
  std::string name;  // of a variable, a called function, or the variable that a quantifier binds
  // One for `not`, and two for the other operators. A quantifier has the two ends of its range, and
  // then its body.
  std::vector<Expression> operands;
  std::size_t offset = 0;  // in the source, for messages
};

// `name(parameters) = body`
struct Definition {
  std::string name;
  std::vector<std::string> parameters;
  Expression body;
  std::string text;  // as it was written
  std::size_t offset = 0;
};

// Each may call those before it.
using Definitions = std::vector<Definition>;

// A claim as it is written: `define f(x) = ...;` any number of times, and then an expression.
struct ClaimSyntax {
  Definitions definitions;
  Expression expression;
  std::size_t offset = 0;  // where the definitions end
};

// Each of these reads the whole source, without looking its names up. They throw Error.
Expression parse_expression(const Source& source);
Definition parse_definition(const Source& source);
ClaimSyntax parse_claim_syntax(const Source& source);

// Reads the expression that starts `text`, a part of the source, and drops it from `text` with the
// blanks after it. A value may have a sign, so the tree may hold the number -1. Throws Error.
Expression take_signed_expression(const Source& source, std::string_view& text);

}  // namespace vecgame
