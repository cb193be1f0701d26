#include "runtime/claim/formula.hpp"

#include <algorithm>
#include <stdexcept>

#include <fmt/format.h>
#include <vecgame/error.hpp>

namespace vecgame {
namespace {

using Word = std::uint64_t;
static_assert(sizeof(unsigned long) == sizeof(Word), "GMP's unsigned long must hold a word");

std::size_t find_variable(const Expression& use, std::span<const std::string> variables,
                          const Formula::Report& report) {
  const auto found = std::ranges::find(variables, use.name);
  if (found != variables.end()) return found - variables.begin();
  if (use.name == "n" && !variables.empty()) return 0;

  std::string hint = did_you_mean(use.name, variables);
  if (variables.empty()) {
    hint = "; only numbers are allowed here";
  } else if (hint.empty() || variables.size() == 1) {
    hint = "; the input is called 'n'";
  }
  report(use.offset, fmt::format("unknown name '{}'{}", use.name, hint));
  return 0;
}

const Builtin* find_function(const Expression& call, const Formula::Report& report) {
  std::vector<std::string> names;
  for (const Builtin& function : builtins()) {
    names.emplace_back(function.name);
    if (function.name != call.name) continue;
    if (function.arity != call.operands.size()) {
      report(call.offset, fmt::format("'{}' takes {} argument{}, not {}", call.name, function.arity,
                                      function.arity == 1 ? "" : "s", call.operands.size()));
    }
    return &function;
  }
  report(call.offset,
         fmt::format("unknown function '{}'{}", call.name, did_you_mean(call.name, names)));
  return nullptr;
}

// Whether the first operand settles the operation, so that the second is not evaluated.
bool is_settled(Operation operation, bool left) {
  return operation == (left ? Operation::logical_or : Operation::logical_and);
}

// The operations whose result is no larger than an operand or 1, and so cannot overflow.
template <typename Number>
Number apply_bounded(Operation operation, const Number& x, const Number& y) {
  switch (operation) {
    case Operation::subtract: return x > y ? Number(x - y) : Number(0);
    case Operation::divide: return y == 0 ? Number(0) : Number(x / y);
    case Operation::remainder: return y == 0 ? x : Number(x % y);
    case Operation::equal: return x == y;
    case Operation::not_equal: return x != y;
    case Operation::less: return x < y;
    case Operation::less_equal: return x <= y;
    case Operation::greater: return x > y;
    case Operation::greater_equal: return x >= y;
    case Operation::logical_not: return x == 0;
    case Operation::logical_and: return x != 0 && y != 0;
    case Operation::logical_or: return x != 0 || y != 0;
    default: throw std::logic_error("the operation may overflow");
  }
}

std::optional<Word> power(Word base, Word exponent) {
  if (base < 2) return exponent == 0 ? 1 : base;
  Word result = 1;
  for (; exponent > 0; --exponent) {
    if (__builtin_mul_overflow(result, base, &result)) return std::nullopt;
  }
  return result;
}

[[noreturn]] void fail_too_large() {
  throw Error(
      fmt::format("a value in the expression is beyond the limit of {} bits", max_natural_bits));
}

std::size_t bits(const Natural& x) {
  return mpz_sizeinbase(x.get_mpz_t(), 2);
}

Natural checked(Natural x) {
  if (bits(x) > max_natural_bits) fail_too_large();
  return x;
}

Natural power(const Natural& base, const Natural& exponent) {
  if (base < 2) return exponent == 0 ? Natural(1) : base;
  if (exponent * (bits(base) - 1) > max_natural_bits) fail_too_large();
  Natural result;
  mpz_pow_ui(result.get_mpz_t(), base.get_mpz_t(), exponent.get_ui());
  return checked(result);
}

}  // namespace

Formula::Formula(const Expression& expression, std::span<const std::string> variables,
                 const Report& report)
    : operation_(expression.operation), number_(expression.value) {
  if (operation_ == Operation::variable) variable_ = find_variable(expression, variables, report);
  if (operation_ == Operation::call) function_ = find_function(expression, report);
  for (const Expression& operand : expression.operands) {
    operands_.emplace_back(operand, variables, report);
  }
}

std::optional<Word> Formula::on_words(std::span<const std::int64_t> values) const {
  if (operation_ == Operation::variable) return variable_ < values.size() ? values[variable_] : 0;
  if (operation_ == Operation::number) {
    return number_.fits_ulong_p() ? std::optional<Word>(number_.get_ui()) : std::nullopt;
  }
  const std::optional<Word> x = operands_[0].on_words(values);
  if (!x) return std::nullopt;
  if (is_settled(operation_, *x != 0)) return *x != 0;
  const std::optional<Word> y = operands_.size() > 1 ? operands_[1].on_words(values) : 0;
  if (!y) return std::nullopt;

  Word result = 0;
  switch (operation_) {
    case Operation::call: return function_->on_words(*x, *y);
    case Operation::power: return power(*x, *y);
    case Operation::add:
      return __builtin_add_overflow(*x, *y, &result) ? std::nullopt : std::optional(result);
    case Operation::multiply:
      return __builtin_mul_overflow(*x, *y, &result) ? std::nullopt : std::optional(result);
    default: return apply_bounded(operation_, *x, *y);
  }
}

Natural Formula::on_naturals(std::span<const Natural> values) const {
  if (operation_ == Operation::variable) return variable_ < values.size() ? values[variable_] : 0;
  if (operation_ == Operation::number) return number_;
  const Natural x = operands_[0].on_naturals(values);
  if (is_settled(operation_, x != 0)) return x != 0;
  const Natural y = operands_.size() > 1 ? operands_[1].on_naturals(values) : 0;

  switch (operation_) {
    case Operation::call: return static_cast<unsigned long>(function_->on_naturals(x, y));
    case Operation::power: return power(x, y);
    case Operation::add: return checked(x + y);
    case Operation::multiply: return checked(x * y);
    default: return apply_bounded(operation_, x, y);
  }
}

}  // namespace vecgame
