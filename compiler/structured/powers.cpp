#include "compiler/structured/powers.hpp"

#include <algorithm>
#include <cstddef>

namespace vecgame {
namespace {

// A bound is worked out again for each power, so it must be short.
constexpr int max_bound_size = 15;

// Whether the expression is short, and has no call, which could have effects.
bool can_be_bound(const Expression& expression, int& room) {
  --room;
  return room >= 0 && expression.operation != Operation::call &&
         std::ranges::all_of(expression.operands,
                             [&](const Expression& each) { return can_be_bound(each, room); });
}

bool can_be_bound(const Expression& expression) {
  int room = max_bound_size;
  return can_be_bound(expression, room);
}

bool is_unbounded_power(const Expression& expression) {
  return expression.operation == Operation::power && expression.operands.size() == 2 &&
         expression.operands[1].operation != Operation::number;
}

// Whether the value is made from such a power by adding, multiplying, and taking away from it.
bool grows_with_power(const Expression& expression) {
  const Operation operation = expression.operation;
  if (operation == Operation::subtract) return grows_with_power(expression.operands[0]);
  if (operation != Operation::add && operation != Operation::multiply)
    return is_unbounded_power(expression);
  return std::ranges::any_of(expression.operands, grows_with_power);
}

// Afterwards the value is the same if it was at most the bound, and is still above it otherwise.
// Returns whether anything has changed.
bool bound_powers(Expression& expression, const Expression& bound) {
  if (!can_be_bound(bound)) return false;
  std::vector<Expression>& operands = expression.operands;
  if (is_unbounded_power(expression)) {
    operands.push_back(bound);
    return true;
  }
  if (expression.operation == Operation::subtract) {
    return can_be_bound(operands[1]) && !grows_with_power(operands[1]) &&
           bound_powers(operands[0],
                        {.operation = Operation::add, .operands = {bound, operands[1]}});
  }
  if (expression.operation != Operation::add && expression.operation != Operation::multiply)
    return false;
  const bool has_changed = bound_powers(operands[0], bound);
  return bound_powers(operands[1], bound) || has_changed;
}

}  // namespace

// A comparison has one result for all values of either side that exceed the other. So have `-`, `/`
// and `%` for their right side.
std::optional<Expression> with_bounded_powers(const Expression& expression) {
  const Operation operation = expression.operation;
  if (!is_comparison(operation) && operation != Operation::subtract &&
      operation != Operation::divide && operation != Operation::remainder)
    return std::nullopt;
  const std::size_t side = grows_with_power(expression.operands[1]) ? 1 : 0;
  const Expression& other = expression.operands[1 - side];
  if ((side == 0 && !is_comparison(operation)) || !can_be_bound(other) || grows_with_power(other) ||
      !grows_with_power(expression.operands[side]))
    return std::nullopt;
  Expression bounded = expression;
  if (!bound_powers(bounded.operands[side], other)) return std::nullopt;
  return bounded;
}

}  // namespace vecgame
