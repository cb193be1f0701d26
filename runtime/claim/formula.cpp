#include "runtime/claim/formula.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <utility>

#include <fmt/ranges.h>
#include <vecgame/error.hpp>

namespace vecgame {
namespace {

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
  std::string hint = did_you_mean(call.name, names);
  if (hint.empty()) hint = fmt::format("; the functions are {}", fmt::join(names, ", "));
  report(call.offset, fmt::format("unknown function '{}'{}", call.name, hint));
  return nullptr;
}

// Whether the first operand settles the operation, so that the second is not evaluated.
bool is_settled(Operation operation, bool left) {
  return operation == (left ? Operation::logical_or : Operation::logical_and);
}

// The operations whose result is no larger than an operand or 1, and so cannot overflow.
template <typename Number>
inline Number apply_bounded(Operation operation, const Number& x, const Number& y) {
  switch (operation) {
    case Operation::subtract: return x > y ? Number(x - y) : Number(0);
    case Operation::divide: return y == 0 ? Number(0) : Number(x / y);
    case Operation::remainder: return y == 0 ? x : Number(x % y);
    case Operation::logical_not: return x == 0;
    case Operation::logical_and: return x != 0 && y != 0;
    case Operation::logical_or: return x != 0 || y != 0;
    default: return compares(x, operation, y);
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

// Replaces each x by the result. Returns false if one does not fit.
template <Operation Chosen>
bool apply_to_words(std::span<Word> x, std::span<const Word> y) {
  bool overflows = false;
  for (std::size_t i = 0; i < x.size(); ++i) {
    if constexpr (Chosen == Operation::add) {
      overflows |= __builtin_add_overflow(x[i], y[i], &x[i]);
    } else if constexpr (Chosen == Operation::multiply) {
      overflows |= __builtin_mul_overflow(x[i], y[i], &x[i]);
    } else if constexpr (Chosen == Operation::power) {
      const std::optional<Word> result = power(x[i], y[i]);
      overflows |= !result;
      x[i] = result.value_or(0);
    } else {
      x[i] = apply_bounded(Chosen, x[i], y[i]);
    }
  }
  return !overflows;
}

// One loop for each operation, so that none chooses again at every word.
template <std::size_t... Numbers>
constexpr auto word_loops(std::index_sequence<Numbers...> /*numbers*/) {
  return std::array{apply_to_words<static_cast<Operation>(Numbers)>...};
}

[[noreturn]] void fail_too_large() {
  throw Error(
      fmt::format("a value in the expression is beyond the limit of {} bits", max_big_int_bits));
}

BigInt checked(BigInt x) {
  if (bit_length(x) > max_big_int_bits) fail_too_large();
  return x;
}

BigInt power(const BigInt& base, const BigInt& exponent) {
  if (base < 2) return exponent == 0 ? BigInt(1) : base;
  if (exponent * (bit_length(base) - 1) > max_big_int_bits) fail_too_large();
  return checked(pow(base, static_cast<unsigned>(exponent)));
}

}  // namespace

Formula::Formula(const Expression& expression, std::span<const std::string> variables,
                 const Report& report)
    : operation_(expression.operation), number_(expression.value) {
  word_ = fits<Word>(number_) ? std::optional(static_cast<Word>(number_)) : std::nullopt;
  if (operation_ == Operation::variable) {
    variable_ = find_variable(expression, variables, report);
    variables_.push_back(variable_);
  }
  if (operation_ == Operation::call) function_ = find_function(expression, report);
  for (const Expression& operand : expression.operands) {
    operands_.emplace_back(operand, variables, report);
    std::ranges::set_union(std::exchange(variables_, {}), operands_.back().variables_,
                           std::back_inserter(variables_));
  }
}

bool Formula::apply(std::span<Word> x, std::span<const Word> y) const {
  static constexpr auto loops =
      word_loops(std::make_index_sequence<static_cast<std::size_t>(Operation::logical_or) + 1>());
  if (operation_ != Operation::call) return loops[static_cast<std::size_t>(operation_)](x, y);
  function_->on_words(x, y);
  return true;
}

std::optional<Word> Formula::on_words(std::span<const std::int64_t> values) const {
  if (operation_ == Operation::variable) return variable_ < values.size() ? values[variable_] : 0;
  if (operation_ == Operation::number) return word_;
  std::optional<Word> x = operands_[0].on_words(values);
  if (!x) return std::nullopt;
  if (is_settled(operation_, *x != 0)) return *x != 0;
  const std::optional<Word> y = operands_.size() > 1 ? operands_[1].on_words(values) : 0;
  return y && apply(std::span(&*x, 1), std::span(&*y, 1)) ? x : std::nullopt;
}

BigInt Formula::on_big_ints(std::span<const BigInt> values, const Budget& budget) const {
  if (operation_ == Operation::variable) return variable_ < values.size() ? values[variable_] : 0;
  if (operation_ == Operation::number) return number_;
  const BigInt x = operands_[0].on_big_ints(values, budget);
  if (is_settled(operation_, x != 0)) return x != 0;
  return apply(x, operands_.size() > 1 ? operands_[1].on_big_ints(values, budget) : 0, budget);
}

BigInt Formula::apply(const BigInt& x, const BigInt& y, const Budget& budget) const {
  budget.check();
  switch (operation_) {
    case Operation::call: return function_->on_big_ints(x, y, budget);
    case Operation::power: return power(x, y);
    case Operation::add: return checked(x + y);
    case Operation::multiply: return checked(x * y);
    default: return apply_bounded(operation_, x, y);
  }
}

}  // namespace vecgame
