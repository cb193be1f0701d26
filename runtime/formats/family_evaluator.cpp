#include "runtime/formats/family_evaluator.hpp"

#include <fmt/ranges.h>

namespace vecgame::formats {
namespace {

// Rounds down, so that a remainder has the sign of its divisor.
BigInt floor_quotient(const BigInt& x, const BigInt& y) {
  if (y == 0) throw Error("this divides by 0");
  const BigInt quotient = x / y;
  return (x < 0) != (y < 0) && quotient * y != x ? quotient - 1 : quotient;
}

bool is_within_limit(const auto& number) {
  return -max_entry <= number && number <= max_entry;
}

}  // namespace

void FamilyBudget::charge(const Scanner& place, Range range) {
  values += size_of(range);
  if (values > max_family_values) {
    place.fail(fmt::format("the ranges hold more than {} values in all{}, which is the limit",
                           max_family_values, purpose));
  }
}

void FamilyEvaluator::for_each_value(std::size_t variable, Range range,
                                     const std::function<void()>& visit) {
  bound_.push_back(variable);
  for (values_[variable] = range.first; values_[variable] <= range.last; ++values_[variable]) {
    if (steps_++ % 256 == 0 && budget_.expired() != Limit::none) fail_as_slow();
    visit();
  }
  values_[variable] = 0;
  bound_.pop_back();
}

bool FamilyEvaluator::holds(const Formula& part) const {
  if (std::ranges::min(values_) >= 0) {
    if (const auto word = part.on_words(values_)) return *word != 0;
  }
  return value(*family_.condition, part, Arithmetic::of_claims) != 0;
}

BigInt FamilyEvaluator::value(const PlacedFormula& written, const Formula& part) const {
  return value(written, part, Arithmetic::ordinary);
}

std::int64_t FamilyEvaluator::number(const PlacedFormula& written) const {
  if (std::int64_t word = 0; in_word(written.formula, word)) return word;
  const BigInt result = value(written, written.formula);
  if (!is_within_limit(result)) fail(written, "this is beyond the limit of 10^18");
  return static_cast<std::int64_t>(result);
}

std::int64_t FamilyEvaluator::entry(const PlacedFormula& written) const {
  const std::int64_t result = number(written);
  if (family_.is_subtracted && result < 0)
    fail(written, "an amount to subtract cannot be negative");
  return family_.is_subtracted ? -result : result;
}

std::optional<std::int64_t> FamilyEvaluator::entry_from(std::int64_t least,
                                                        const PlacedFormula& written) const {
  const int sign = family_.is_subtracted ? -1 : 1;
  std::int64_t word = 0;
  if (!in_word(written.formula, word)) {
    if (sign * value(written, written.formula) < least) return std::nullopt;
    return entry(written);
  }
  if (sign * word < least) return std::nullopt;
  return family_.is_subtracted ? entry(written) : word;
}

// The quick way for the usual entries. Returns false for the others, and past max_entry.
bool FamilyEvaluator::in_word(const Formula& formula, std::int64_t& result) const {
  const Operation operation = formula.operation();
  if (operation == Operation::variable) {
    result = values_[formula.variable()];
  } else if (operation == Operation::number) {
    if (!is_within_limit(formula.number())) return false;
    result = static_cast<std::int64_t>(formula.number());
  } else {
    const std::vector<Formula>& operands = formula.operands();
    std::int64_t y = 0;
    if (operands.size() != 2 || !in_word(operands[0], result) || !in_word(operands[1], y))
      return false;
    if (operation == Operation::add || operation == Operation::subtract) {
      result += operation == Operation::add ? y : -y;
    } else if (operation == Operation::multiply || (operation == Operation::power && y == 2)) {
      if (__builtin_mul_overflow(result, operation == Operation::power ? result : y, &result))
        return false;
    } else {
      return false;
    }
  }
  return is_within_limit(result);
}

BigInt FamilyEvaluator::value(const PlacedFormula& written, const Formula& part,
                              Arithmetic arithmetic) const {
  try {
    return value(part, arithmetic);
  } catch (const OutOfReach&) {
    fail_as_slow();
  } catch (const Error& error) {
    fail(written, error.what());
  }
}

// Formula knows only natural numbers, so whatever a sign would change is done here.
BigInt FamilyEvaluator::value(const Formula& formula, Arithmetic arithmetic) const {
  const Operation operation = formula.operation();
  if (operation == Operation::number) return formula.number();
  if (operation == Operation::variable) return values_[formula.variable()];
  if (is_quantifier(operation)) return quantified(formula);
  const std::vector<Formula>& operands = formula.operands();
  const BigInt x = value(operands[0], arithmetic);
  if (operation == (x != 0 ? Operation::logical_or : Operation::logical_and)) return x != 0;
  const BigInt y = operands.size() > 1 ? value(operands[1], arithmetic) : 0;

  const bool is_ordinary = arithmetic == Arithmetic::ordinary;
  if (operation == Operation::subtract && is_ordinary) return x - y;
  if (operation == Operation::divide && (is_ordinary || y != 0)) return floor_quotient(x, y);
  if (operation == Operation::remainder && (is_ordinary || y != 0))
    return x - y * floor_quotient(x, y);
  if (operation == Operation::power) {
    if (y < 0) throw Error("this has a negative exponent");
    return formula.apply(abs(x), y, budget_) * (x < 0 && y % 2 == 1 ? -1 : 1);
  }
  const std::string_view name = formula.function_name();
  if (operation == Operation::call && (x < 0 || y < 0) && name != "min" && name != "max")
    throw Error(fmt::format("'{}' takes no negative number", name));
  return formula.apply(x, y, budget_);
}

// Within a quantifier, the arithmetic is that of claims.
BigInt FamilyEvaluator::quantified(const Formula& formula) const {
  for (const std::size_t variable : formula.variables()) {
    if (values_[variable] < 0)
      throw Error(fmt::format("'{}' takes no negative number", sign_of(formula.operation())));
  }
  if (const auto word = formula.on_words(values_, &budget_)) return *word;
  return formula.on_big_ints(std::vector<BigInt>(values_.begin(), values_.end()), budget_);
}

void FamilyEvaluator::fail(const PlacedFormula& written, std::string_view message) const {
  std::vector<std::string> bindings;
  for (const std::size_t variable : bound_) {
    const std::string& name = family_.variables[variable].name;
    if (!name.empty()) bindings.push_back(fmt::format("{} = {}", name, values_[variable]));
  }
  written.place.fail(
      fmt::format("{}{}{}", message, bindings.empty() ? "" : ", at ", fmt::join(bindings, ", ")));
}

void FamilyEvaluator::fail_as_slow() const {
  family_.place.fail(
      fmt::format("the families take more than {} seconds to work out", max_family_time.count()));
}

}  // namespace vecgame::formats
