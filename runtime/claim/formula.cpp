#include "runtime/claim/formula.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <numeric>
#include <utility>

#include <fmt/format.h>
#include <vecgame/error.hpp>

namespace vecgame {
namespace {

// Whether the first operand settles the operation, so that the second is not evaluated.
bool is_settled(Operation operation, bool left) {
  return operation == (left ? Operation::logical_or : Operation::logical_and);
}

// Whether one value of its body settles a quantifier.
bool is_witness(Operation quantifier, bool body) {
  return quantifier == (body ? Operation::exists : Operation::forall);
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

bool Formula::apply(std::span<Word> x, std::span<const Word> y) const {
  static constexpr auto loops =
      word_loops(std::make_index_sequence<static_cast<std::size_t>(Operation::logical_or) + 1>());
  if (operation_ != Operation::call) return loops[static_cast<std::size_t>(operation_)](x, y);
  function_->on_words(x, y);
  return true;
}

// Works in machine words. A quantifier takes the values of its variable a row at a time.
class Formula::WordEvaluator {
 public:
  WordEvaluator(std::span<const std::int64_t> values, const Budget* budget)
      : values_(values), budget_(budget) {}

  std::optional<Word> value(const Formula& formula) {
    const Operation operation = formula.operation_;
    if (operation == Operation::variable) return variable(formula.variable_);
    if (operation == Operation::number) return formula.word_;
    std::optional<Word> x = value(formula.operands_[0]);
    if (!x) return std::nullopt;
    if (is_settled(operation, *x != 0)) return *x != 0;
    const std::optional<Word> y = formula.operands_.size() > 1 ? value(formula.operands_[1]) : 0;
    if (!y) return std::nullopt;
    if (is_quantifier(operation)) return quantified(formula, *x, *y);
    return formula.apply(std::span(&*x, 1), std::span(&*y, 1)) ? x : std::nullopt;
  }

 private:
  static constexpr std::size_t row_length = 32;
  using Row = std::array<Word, row_length>;

  Word variable(std::size_t index) const {
    if (is_bound(index)) return bound_[index - first_bound];
    return index < values_.size() ? values_[index] : 0;
  }

  std::optional<Word> quantified(const Formula& formula, Word first, Word last) {
    if (budget_ == nullptr || last == std::numeric_limits<Word>::max()) return std::nullopt;
    const Operation quantifier = formula.operation_;
    const Formula& body = formula.operands_[2];
    Word total = 0;
    for (Row row; first <= last;) {
      if (++rows_ % rows_between_checks == 0) budget_->check();
      const auto length = static_cast<std::size_t>(std::min<Word>(row_length, last - first + 1));
      // A row does not skip what `and` and `or` would, so it must hold nothing slow or too large.
      const bool is_filled =
          !body.has_quantifier_ && fill(body, formula.variable_, first, {row.data(), length});
      for (std::size_t i = 0; i < length; ++i, ++first) {
        bound_[formula.variable_ - first_bound] = first;
        const std::optional<Word> term = is_filled ? row[i] : value(body);
        if (!term) return std::nullopt;
        if (is_witness(quantifier, *term != 0)) return *term != 0;
        if (quantifier == Operation::sum && __builtin_add_overflow(total, *term, &total))
          return std::nullopt;
      }
    }
    return quantifier == Operation::forall ? 1 : total;
  }

  // The values as the variable counts up from `first`. Returns false if one does not fit.
  bool fill(const Formula& formula, std::size_t running, Word first, std::span<Word> out) {
    if (formula.variables_.empty() || formula.variables_.back() != running) {
      const std::optional<Word> fixed = value(formula);
      std::ranges::fill(out, fixed.value_or(0));
      return fixed.has_value();
    }
    if (formula.operation_ == Operation::variable) {
      std::iota(out.begin(), out.end(), first);
      return true;
    }
    if (!fill(formula.operands_[0], running, first, out)) return false;
    if (formula.operands_.size() == 1) return formula.apply(out, out);
    Row row;
    const std::span right(row.data(), out.size());
    return fill(formula.operands_[1], running, first, right) && formula.apply(out, right);
  }

  static constexpr unsigned rows_between_checks = 16;

  std::span<const std::int64_t> values_;
  const Budget* budget_;
  unsigned rows_ = 0;
  std::array<Word, max_expression_nesting> bound_;
};

std::optional<Word> Formula::on_words(std::span<const std::int64_t> values,
                                      const Budget* budget) const {
  if (has_quantifier_ && budget != nullptr) budget->check();
  return WordEvaluator(values, budget).value(*this);
}

BigInt Formula::on_big_ints(std::span<const BigInt> values, const Budget& budget) const {
  std::vector<BigInt> bound;
  return on_big_ints(values, bound, budget);
}

BigInt Formula::on_big_ints(std::span<const BigInt> values, std::vector<BigInt>& bound,
                            const Budget& budget) const {
  if (operation_ == Operation::number) return number_;
  if (operation_ == Operation::variable) {
    if (is_bound(variable_)) return bound[variable_ - first_bound];
    return variable_ < values.size() ? values[variable_] : 0;
  }
  BigInt x = operands_[0].on_big_ints(values, bound, budget);
  if (is_settled(operation_, x != 0)) return x != 0;
  const BigInt y = operands_.size() > 1 ? operands_[1].on_big_ints(values, bound, budget) : 0;
  if (!is_quantifier(operation_)) return apply(x, y, budget);

  const std::size_t depth = variable_ - first_bound;
  bound.resize(depth + 1);
  BigInt total = 0;
  for (; x <= y; ++x) {
    budget.check();
    bound[depth] = x;
    const BigInt term = operands_[2].on_big_ints(values, bound, budget);
    if (is_witness(operation_, term != 0)) return term != 0;
    if (operation_ == Operation::sum) total = checked(total + term);
  }
  return operation_ == Operation::forall ? 1 : total;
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
