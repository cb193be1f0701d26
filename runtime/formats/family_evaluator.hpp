// Works out a family's expressions, for the values that its variables have been given.
#pragma once

#include <algorithm>
#include <functional>
#include <vector>

#include <vecgame/game.hpp>

#include "runtime/base/budget.hpp"
#include "runtime/formats/family.hpp"

namespace vecgame::formats {

// What all the families of a file may spend together.
struct FamilyBudget {
  // Counts the values that a variable will run through, and fails past max_family_values.
  void charge(const Scanner& place, Range range);

  Budget time = Budget().with_at_most_time(max_family_time);
  std::string_view purpose;  // of the values, for the message
  std::uint64_t values = 0;
};

// Each function fails at the expression's place, and names the values of the variables.
class FamilyEvaluator {
 public:
  // `values` may give some variables a value from the start.
  FamilyEvaluator(const Family& family, const Budget& budget, std::vector<std::int64_t> values = {})
      : family_(family), budget_(budget), values_(std::move(values)) {
    values_.resize(family.variables.size());
  }

  // Gives the variable each value in turn.
  void for_each_value(std::size_t variable, Range range, const std::function<void()>& visit);

  // A variable that has no value is 0.
  const std::vector<std::int64_t>& values() const { return values_; }

  // Whether the family's condition holds, or this part of it.
  bool is_chosen() const { return !family_.condition || holds(family_.condition->formula); }
  bool holds(const Formula& part) const;

  // The value of a part of the expression.
  BigInt value(const PlacedFormula& written, const Formula& part) const;
  // Fails beyond max_entry.
  std::int64_t number(const PlacedFormula& written) const;
  // The same for an entry, with its sign changed if it is an amount to subtract.
  std::int64_t entry(const PlacedFormula& written) const;
  // The entry, or null if it is below `least`, however far.
  std::optional<std::int64_t> entry_from(std::int64_t least, const PlacedFormula& written) const;

  [[noreturn]] void fail(const PlacedFormula& written, std::string_view message) const;

 private:
  // In a claim subtraction stops at 0, and dividing by 0 has a value.
  enum class Arithmetic { ordinary, of_claims };

  bool in_word(const Formula& formula, std::int64_t& result) const;
  BigInt value(const PlacedFormula& written, const Formula& part, Arithmetic arithmetic) const;
  BigInt value(const Formula& formula, Arithmetic arithmetic) const;
  BigInt quantified(const Formula& formula) const;
  [[noreturn]] void fail_as_slow() const;

  const Family& family_;
  const Budget& budget_;
  std::vector<std::int64_t> values_;
  std::vector<std::size_t> bound_;  // the variables that for_each_value has given a value
  std::uint64_t steps_ = 0;
};

inline std::uint64_t size_of(Range range) {
  return static_cast<std::uint64_t>(std::max<std::int64_t>(range.last - range.first + 1, 0));
}

}  // namespace vecgame::formats
