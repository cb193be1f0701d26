// The operations of expressions. The guards of rules use their comparisons too.
#pragma once

#include <array>
#include <stdexcept>
#include <string_view>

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
  sum,
  equal,
  not_equal,
  less,
  less_equal,
  greater,
  greater_equal,
  exists,
  forall,
  logical_not,
  logical_and,
  logical_or,
};

// As it is written in a claim or a program. Empty if it is no operator.
constexpr std::string_view sign_of(Operation operation) {
  constexpr std::array signs{"",  "",   "",       "+",      "-",   "*",   "/",
                             "%", "^",  "sum",    "==",     "!=",  "<",   "<=",
                             ">", ">=", "exists", "forall", "not", "and", "or"};
  return signs[static_cast<std::size_t>(operation)];
}

constexpr bool is_comparison(Operation operation) {
  return Operation::equal <= operation && operation <= Operation::greater_equal;
}

// These bind a variable, which runs through a range.
constexpr bool is_quantifier(Operation operation) {
  return operation == Operation::exists || operation == Operation::forall ||
         operation == Operation::sum;
}

// Whether the operation, or the function of this name that it calls, gives true or false.
constexpr bool is_test(Operation operation, std::string_view function) {
  return operation >= Operation::equal ||
         (operation == Operation::call && function.starts_with("is_"));
}

// The same comparison, with its sides exchanged.
constexpr Operation mirrored(Operation comparison) {
  using enum Operation;
  constexpr std::array mirrors{equal, not_equal, greater, greater_equal, less, less_equal};
  return mirrors[static_cast<std::size_t>(comparison) - static_cast<std::size_t>(equal)];
}

// The comparison that is true where this one is false, or the other of `and` and `or`, or of
// `exists` and `forall`.
constexpr Operation negated(Operation operation) {
  using enum Operation;
  if (is_quantifier(operation)) return operation == exists ? forall : exists;
  if (!is_comparison(operation)) return operation == logical_and ? logical_or : logical_and;
  constexpr std::array negations{not_equal, equal, greater_equal, greater, less_equal, less};
  return negations[static_cast<std::size_t>(operation) - static_cast<std::size_t>(equal)];
}

constexpr bool compares(const auto& left, Operation comparison, const auto& right) {
  switch (comparison) {
    case Operation::equal: return left == right;
    case Operation::not_equal: return left != right;
    case Operation::less: return left < right;
    case Operation::less_equal: return left <= right;
    case Operation::greater: return left > right;
    case Operation::greater_equal: return left >= right;
    default: throw std::logic_error("the operation is no comparison");
  }
}

}  // namespace vecgame
