#include "runtime/proof/automata/terms.hpp"

#include <algorithm>
#include <utility>

namespace vecgame {
namespace {

std::optional<LinearForm> form_of(const ClaimTerm& term) {
  const ClaimTerm& left = term.operands.front();
  const ClaimTerm& right = term.operands.back();
  if (!left.form || !right.form) return std::nullopt;
  if (term.operation() == Operation::add) return sum_of(*left.form, *right.form, 1);
  if (term.operation() != Operation::multiply) return std::nullopt;
  const LinearForm zero{std::vector<BigInt>(left.form->factors.size())};
  if (left.is_number()) return sum_of(zero, *right.form, left.number());
  if (right.is_number()) return sum_of(zero, *left.form, right.number());
  return std::nullopt;
}

std::optional<BigInt> bound_of(const ClaimTerm& term) {
  constexpr int small = 256;  // keeps the bound of a power quick to work out
  const auto& left = term.operands.front().bound;
  const auto& right = term.operands.back().bound;
  const Operation operation = term.operation();
  if (term.is_test()) return 1;
  if (term.classes) return term.classes->threshold + term.classes->period - 1;
  if (operation == Operation::sum) {
    const auto& last = term.operands[1].bound;
    return last && right ? std::optional<BigInt>((*last + 1) * *right) : std::nullopt;
  }
  if (term.name() == "gcd" && term.operands[1].is_number()) return right;
  if (term.name() == "digit_sum") return left;
  if (term.name() == "min" && (left || right))
    return left && right ? std::min(*left, *right) : left ? *left : *right;
  if (operation == Operation::remainder && term.operands[1].is_number() && *right > 0)
    return *right - 1;
  if (operation == Operation::subtract || operation == Operation::divide ||
      operation == Operation::remainder)
    return left;
  if (!left || !right) return std::nullopt;
  if (term.name() == "popcount") return bit_length(*left);
  if (term.name() == "max" || term.name() == "gcd") return std::max(*left, *right);
  if (operation == Operation::add || term.name() == "xor") return *left + *right;
  if (operation == Operation::multiply) return *left * *right;
  if (operation == Operation::power && *left <= small && *right <= small)
    return pow(std::max<BigInt>(*left, 1), static_cast<unsigned>(*right));
  return std::nullopt;
}

// Works out what follows from the operands.
ClaimTerm completed(ClaimTerm term, std::size_t tracks, const Budget& budget) {
  if (std::ranges::all_of(term.operands, &ClaimTerm::is_number)) {
    return number_term(
        term.formula->apply(term.operands.front().number(), term.operands.back().number(), budget),
        tracks);
  }
  if (term.name() == "gcd" && term.operands[0].is_number())
    std::swap(term.operands[0], term.operands[1]);
  // gcd(x, 0), digit_sum(x, 0) and digit_sum(x, 1) are all x.
  if (const ClaimTerm& right = term.operands.back();
      right.is_number() && ((term.name() == "gcd" && right.number() == 0) ||
                            (term.name() == "digit_sum" && right.number() < 2)))
    return std::move(term.operands[0]);
  term.form = form_of(term);
  term.bound = bound_of(term);
  return term;
}

// Whether the variable occurs only as the exponent of one constant, which goes to `base`.
bool is_only_exponent(const Formula& formula, std::size_t variable, std::optional<BigInt>& base) {
  if (!std::ranges::binary_search(formula.variables(), variable)) return true;
  if (formula.operation() == Operation::variable) return false;
  const std::vector<Formula>& operands = formula.operands();
  if (formula.operation() == Operation::power && operands[0].operation() == Operation::number &&
      operands[1].operation() == Operation::variable) {
    if (!base) base = operands[0].number();
    return base == operands[0].number() && *base >= 2;
  }
  return std::ranges::all_of(
      operands, [&](const Formula& operand) { return is_only_exponent(operand, variable, base); });
}

class TermReader {
 public:
  TermReader(const std::vector<std::size_t>& counters, const Position& fixed, const Budget& budget)
      : fixed_(fixed.begin(), fixed.end()), budget_(budget) {
    for (const std::size_t counter : counters) tracks_.push_back({counter});
  }

  ClaimTerm read(const Formula& formula) {
    const auto is_read = [&](const Track& track) {
      return std::ranges::binary_search(formula.variables(), track.variable);
    };
    if (std::ranges::none_of(tracks_, is_read))
      return number_term(formula.on_big_ints(fixed_, budget_), tracks_.size());
    const std::vector<Formula>& operands = formula.operands();
    if (formula.operation() == Operation::variable) return track_term(formula);
    if (formula.operation() == Operation::power && holds_power(operands[1]))
      return track_term(operands[1]);
    ClaimTerm term{&formula};
    term.operands.push_back(read(operands[0]));
    if (operands.size() > 1) term.operands.push_back(read(operands[1]));
    if (is_quantifier(formula.operation())) return with_body(std::move(term));
    return completed(std::move(term), tracks_.size(), budget_);
  }

 private:
  struct Track {
    std::size_t variable;
    std::optional<BigInt> bound;
    bool holds_power = false;
  };

  auto track_of(const Formula& variable) const {
    return std::ranges::find(tracks_, variable.variable(), &Track::variable);
  }

  bool holds_power(const Formula& exponent) const {
    return exponent.operation() == Operation::variable && track_of(exponent) != tracks_.end() &&
           track_of(exponent)->holds_power;
  }

  ClaimTerm track_term(const Formula& variable) const {
    const auto track = track_of(variable);
    LinearForm form{std::vector<BigInt>(tracks_.size())};
    form.factors[track - tracks_.begin()] = 1;
    return {.formula = &variable, .form = std::move(form), .bound = track->bound};
  }

  // The term has its range already. A short range of exponents is taken value by value instead.
  ClaimTerm with_body(ClaimTerm term) {
    constexpr int few_exponents = 8;
    const Formula& body = term.formula->operands()[2];
    Track track{term.formula->variable(), term.operands[1].bound};
    if (std::optional<BigInt> base; term.is_test() && term.operands[0].is_number() &&
                                    (!track.bound || *track.bound > few_exponents) &&
                                    is_only_exponent(body, track.variable, base) && base) {
      term.power_base = base;
      track = {track.variable, std::nullopt, true};
    }
    tracks_.push_back(track);
    term.operands.push_back(read(body));
    tracks_.pop_back();
    term.bound = bound_of(term);
    return term;
  }

  std::vector<Track> tracks_;
  std::vector<BigInt> fixed_;
  const Budget& budget_;
};

// Classes within which an operand may change, while the term stays within its class of `wanted`.
// Null stands for the exact value.
std::optional<Classes> classes_of_operand(const ClaimTerm& term, std::size_t index,
                                          const std::optional<Classes>& wanted) {
  const Operation operation = term.operation();
  if (is_quantifier(operation)) {
    if (index < 2) return std::nullopt;
    return operation == Operation::sum ? wanted : Classes{1, 1};
  }
  const ClaimTerm& other = term.operands[term.operands.size() - 1 - index];
  if (operation == Operation::logical_not || operation == Operation::logical_and ||
      operation == Operation::logical_or)
    return Classes{1, 1};
  if (other.bound && (is_comparison(operation) || term.name() == "min" ||
                      (operation == Operation::subtract && index == 1)))
    return Classes{*other.bound + 1, 1};
  const bool has_divisor = index == 0 && other.is_number() && other.number() > 0;
  if ((operation == Operation::remainder || term.name() == "gcd") && has_divisor)
    return Classes{0, other.number()};
  if (!wanted) return std::nullopt;
  if (operation == Operation::add || operation == Operation::multiply) return wanted;
  if ((term.name() == "min" || term.name() == "max") && wanted->period == 1) return wanted;
  if (other.bound && (operation == Operation::subtract || term.name() == "max"))
    return Classes{wanted->threshold + *other.bound, wanted->period};
  if (operation == Operation::divide && has_divisor)
    return Classes{wanted->threshold * other.number(), wanted->period * other.number()};
  return std::nullopt;
}

// No automaton counts without end, so each sum of digits is told which sums it need not tell apart.
// The operands change one after the other, and each change keeps the term within its class.
void limit_counts(ClaimTerm& term, const std::optional<Classes>& wanted) {
  if (term.operands.empty()) return;
  for (std::size_t i = 0; i < term.operands.size(); ++i)
    limit_counts(term.operands[i], classes_of_operand(term, i, wanted));
  if (const std::optional<BigInt> radix = term.radix()) {
    const auto& bound = term.operands[0].bound;
    term.classes = wanted;
    if (bound) term.classes = {std::min<BigInt>(*bound, (*radix - 1) * bit_length(*bound)), 1};
  }
  term.bound = bound_of(term);
}

}  // namespace

std::optional<BigInt> ClaimTerm::radix() const {
  if (name() == "popcount") return 2;
  if (name() == "digit_sum" && operands[1].is_number()) return operands[1].number();
  return std::nullopt;
}

ClaimTerm number_term(const BigInt& number, std::size_t tracks) {
  return {.form = LinearForm{std::vector<BigInt>(tracks), number}, .bound = number};
}

ClaimTerm with_operand(ClaimTerm term, std::size_t index, const BigInt& number, std::size_t tracks,
                       const Budget& budget) {
  term.operands[index] = number_term(number, tracks);
  return completed(std::move(term), tracks, budget);
}

ClaimTerm term_of(const Claim& claim, const std::vector<std::size_t>& counters,
                  const Budget& budget, const Position& fixed) {
  ClaimTerm term = TermReader(counters, fixed, budget).read(claim.formula());
  limit_counts(term, Classes{1, 1});
  return term;
}

}  // namespace vecgame
