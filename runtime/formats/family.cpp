// Works out the tuples of a family.
#include "runtime/formats/family.hpp"

#include <algorithm>

#include <fmt/ranges.h>

namespace vecgame::formats {
namespace {

// In a claim subtraction stops at 0, and dividing by 0 has a value.
enum class Arithmetic { ordinary, of_claims };

// Rounds down, so that a remainder has the sign of its divisor.
BigInt floor_quotient(const BigInt& x, const BigInt& y) {
  if (y == 0) throw Error("this divides by 0");
  const BigInt quotient = x / y;
  return (x < 0) != (y < 0) && quotient * y != x ? quotient - 1 : quotient;
}

class Expansion {
 public:
  Expansion(const Family& family, Listing& listing) : family_(family), listing_(listing) {}

  // Counts first, so that a family past a limit is refused before any of it is made.
  void run() {
    std::uint64_t count = 0;
    for_each_last_range(true, [&](Range range) { count += size_of(range); });
    if (!family_.condition) listing_.check_room(family_.place, count * family_.tuples.size());

    bool is_empty = true;
    for_each_last_range(false, [&](Range range) {
      for_each_value(range, [&] {
        if (!is_chosen()) return;
        is_empty = false;
        for (const std::vector<PlacedFormula>& tuple : family_.tuples) add(tuple);
      });
    });
    if (is_empty) listing_.warn(family_.place, "this family has no tuples");
    listing_.label(family_.place, family_.label);
  }

 private:
  static std::uint64_t size_of(Range range) {
    return static_cast<std::uint64_t>(std::max<std::int64_t>(range.last - range.first + 1, 0));
  }

  // Binds the next variable to each value in turn.
  void for_each_value(Range range, const std::function<void()>& visit) {
    values_.push_back(range.first);
    for (; values_.back() <= range.last; ++values_.back()) {
      if (++steps_ % 256 == 0 && listing_.family_budget().expired() != Limit::none) fail_as_slow();
      visit();
    }
    values_.pop_back();
  }

  // Visits the range of the last variable, for each choice of the others.
  void for_each_last_range(bool charges, const std::function<void(Range)>& visit) {
    const Family::Variable& variable = family_.variables[values_.size()];
    const Range range{number(variable.first), number(variable.last)};
    if (charges) listing_.charge_values(variable.first.place, size_of(range));
    if (values_.size() + 1 == family_.variables.size()) return visit(range);
    for_each_value(range, [&] { for_each_last_range(charges, visit); });
  }

  bool is_chosen() const {
    if (!family_.condition) return true;
    if (std::ranges::min(values_) >= 0) {
      if (const auto word = family_.condition->formula.on_words(values_)) return *word != 0;
    }
    return value(*family_.condition, Arithmetic::of_claims) != 0;
  }

  void add(const std::vector<PlacedFormula>& tuple) {
    entries_.resize(tuple.size());
    for (std::size_t i = 0; i < tuple.size(); ++i) {
      const std::int64_t entry = number(tuple[i]);
      if (family_.is_subtracted && entry < 0)
        fail(tuple[i], "an amount to subtract cannot be negative");
      entries_[i].assign(1, family_.is_subtracted ? -entry : entry);
    }
    listing_.add(family_.place, entries_);
  }

  std::int64_t number(const PlacedFormula& written) const {
    const BigInt result = value(written, Arithmetic::ordinary);
    if (abs(result) > max_entry) fail(written, "this is beyond the limit of 10^18");
    return static_cast<std::int64_t>(result);
  }

  BigInt value(const PlacedFormula& written, Arithmetic arithmetic) const {
    try {
      return value(written.formula, arithmetic);
    } catch (const OutOfReach&) {
      fail_as_slow();
    } catch (const Error& error) {
      fail(written, error.what());
    }
  }

  // Formula knows only natural numbers, so whatever a sign would change is done here.
  BigInt value(const Formula& formula, Arithmetic arithmetic) const {
    const Operation operation = formula.operation();
    if (operation == Operation::number) return formula.number();
    if (operation == Operation::variable) return values_[formula.variable()];
    if (is_quantifier(operation)) return quantified(formula);
    const std::vector<Formula>& operands = formula.operands();
    const BigInt x = value(operands[0], arithmetic);
    if (operation == (x != 0 ? Operation::logical_or : Operation::logical_and)) return x != 0;
    const BigInt y = operands.size() > 1 ? value(operands[1], arithmetic) : 0;

    const Budget& budget = listing_.family_budget();
    const bool is_ordinary = arithmetic == Arithmetic::ordinary;
    if (operation == Operation::subtract && is_ordinary) return x - y;
    if (operation == Operation::divide && (is_ordinary || y != 0)) return floor_quotient(x, y);
    if (operation == Operation::remainder && (is_ordinary || y != 0))
      return x - y * floor_quotient(x, y);
    if (operation == Operation::power) {
      if (y < 0) throw Error("this has a negative exponent");
      return formula.apply(abs(x), y, budget) * (x < 0 && y % 2 == 1 ? -1 : 1);
    }
    const std::string_view name = formula.function_name();
    if (operation == Operation::call && (x < 0 || y < 0) && name != "min" && name != "max")
      throw Error(fmt::format("'{}' takes no negative number", name));
    return formula.apply(x, y, budget);
  }

  // Within a quantifier, the arithmetic is that of claims.
  BigInt quantified(const Formula& formula) const {
    for (const std::size_t variable : formula.variables()) {
      if (values_[variable] < 0)
        throw Error(fmt::format("'{}' takes no negative number", sign_of(formula.operation())));
    }
    const Budget& budget = listing_.family_budget();
    if (const auto word = formula.on_words(values_, &budget)) return *word;
    return formula.on_big_ints(std::vector<BigInt>(values_.begin(), values_.end()), budget);
  }

  [[noreturn]] void fail(const PlacedFormula& written, std::string_view message) const {
    std::vector<std::string> bindings;
    for (std::size_t i = 0; i < values_.size(); ++i) {
      const std::string& name = family_.variables[i].name;
      if (!name.empty()) bindings.push_back(fmt::format("{} = {}", name, values_[i]));
    }
    written.place.fail(
        fmt::format("{}{}{}", message, bindings.empty() ? "" : ", at ", fmt::join(bindings, ", ")));
  }

  [[noreturn]] void fail_as_slow() const {
    family_.place.fail(
        fmt::format("the families take more than {} seconds to work out", max_family_time.count()));
  }

  const Family& family_;
  Listing& listing_;
  std::vector<std::int64_t> values_;  // of the variables bound so far
  std::vector<Alternatives> entries_;
  std::uint64_t steps_ = 0;
};

// Whether an entry is only numbers with '/' between, which in a plain row are alternatives.
bool looks_like_alternatives(const Scanner& entry) {
  const std::string_view text = entry.rest();
  const std::size_t end = std::min(text.size(), text.find_first_not_of("+-0123456789/ "));
  return text.find('/') < end && (end == text.size() || std::string_view(",;)]}").find(text[end]) !=
                                                            std::string_view::npos);
}

}  // namespace

void expand(const Family& family, Listing& listing) {
  for (const std::vector<PlacedFormula>& tuple : family.tuples) {
    for (const PlacedFormula& entry : tuple) {
      if (!looks_like_alternatives(entry.place)) continue;
      if (family.is_subtracted)
        entry.place.fail("'/' would divide here; put commas between amounts");
      listing.warn(entry.place, "in a family '/' divides; for alternatives, write each tuple out");
    }
  }
  Expansion(family, listing).run();
}

}  // namespace vecgame::formats
