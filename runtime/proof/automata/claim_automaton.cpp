// Two translations call each other. `where` finds the positions at which a term's value is in a
// set, and pushes the set down through the term as far as it can. `graph` spends a track on the
// value, and so joins any terms.
#include "runtime/proof/automata/claim_automaton.hpp"

#include <algorithm>
#include <numeric>

#include <fmt/format.h>

#include "runtime/proof/automata/number_sets.hpp"
#include "runtime/proof/automata/relations.hpp"
#include "runtime/proof/automata/terms.hpp"

namespace vecgame {
namespace {

// A term is taken value by value only if it stays below this.
constexpr int max_cases = 256;

bool has_few_values(const ClaimTerm& term) {
  return term.bound && *term.bound < max_cases;
}

[[noreturn]] void refuse_term(const ClaimTerm& term) {
  switch (term.operation()) {
    case Operation::multiply: throw OutOfReach("no automaton multiplies two unknowns");
    case Operation::divide:
    case Operation::remainder: throw OutOfReach("no automaton divides by an unknown");
    case Operation::power:
      throw OutOfReach(
          std::ranges::any_of(term.formula->operands()[1].variables(), Formula::is_bound)
              ? "no automaton expresses this power with an unknown (it takes c^k for a "
                "quantifier's "
                "k that occurs in no other way, as in 2 * 2^k - 1)"
              : "no automaton expresses a power with an unknown");
    case Operation::sum:
      throw OutOfReach(fmt::format("no automaton adds up more than {} terms", max_cases));
    default: break;
  }
  if (term.radix()) {
    throw OutOfReach(fmt::format(
        "no automaton expresses {}, except against a constant or a modulus", term.name()));
  }
  if (term.name() == "digit_sum") throw OutOfReach("no automaton adds digits in an unknown base");
  if (term.name() == "gcd") throw OutOfReach("no automaton expresses the gcd of two unknowns");
  throw OutOfReach(fmt::format("no automaton expresses {}", term.name()));
}

class Translation {
 public:
  Translation(Alphabet alphabet, const Budget& budget)
      : budget_(budget), alphabet_(alphabet), base_(alphabet.base) {}

  Automaton truth(const ClaimTerm& term) const {
    return where(term, compared(Operation::greater, 0));
  }

 private:
  // The positions at which the term's value is in the set.
  Automaton where(const ClaimTerm& term, const Automaton& set) const {
    if (term.is_number()) return constant_automaton(alphabet_, set.accepts({term.number()}));
    if (term.form) return minimise(by_linear_form(set, *term.form, budget_), budget_);
    if (term.is_test()) {
      const Automaton holds = test(term);
      const bool if_false = set.accepts({0});
      const bool if_true = set.accepts({1});
      return combine(
          holds, holds, [&](bool value, bool /*same*/) { return value ? if_true : if_false; },
          budget_);
    }
    const ClaimTerm& left = term.operands.front();
    const ClaimTerm& right = term.operands.back();
    const auto where_left = [&](const Automaton& values) {
      return where(left, minimise(values, budget_));
    };
    if (term.classes) return where_left(by_digit_sum(set, *term.radix(), *term.classes, budget_));
    if (term.name() == "gcd" && right.is_number())
      return where_left(by_gcd(set, right.number(), budget_));
    if (term.operation() == Operation::subtract && left.form && right.form)
      return minimise(by_linear_form(set, sum_of(*left.form, *right.form, -1), budget_), budget_);
    if (right.is_number()) {
      const BigInt& constant = right.number();
      switch (term.operation()) {
        case Operation::add: return where_left(by_linear_form(set, {{1}, constant}, budget_));
        case Operation::subtract: return where_left(by_linear_form(set, {{1}, -constant}, budget_));
        case Operation::remainder:
          return where_left(constant == 0 ? set : by_remainder(set, constant, budget_));
        default: break;
      }
    }
    return substitute(widened(set, 2, budget_), graph(term), graph(number(0)), budget_);
  }

  // The positions at which a test holds.
  Automaton test(const ClaimTerm& term) const {
    const ClaimTerm& left = term.operands.front();
    const ClaimTerm& right = term.operands.back();
    if (is_comparison(term.operation())) return comparison(term.operation(), left, right);
    switch (term.operation()) {
      case Operation::logical_not: return complement(truth(left));
      case Operation::logical_and: return joined(left, right, std::logical_and{});
      case Operation::logical_or: return joined(left, right, std::logical_or{});
      case Operation::exists: return witnessed(term, inner().truth(right));
      case Operation::forall: return complement(witnessed(term, complement(inner().truth(right))));
      default: break;
    }
    if (term.name() == "is_pow2") return where(left, powers_of(base_, 2, budget_));
    if (term.name() == "is_odious" || term.name() == "is_evil") {
      const Automaton parity = compared(Operation::equal, term.name() == "is_odious" ? 1 : 0);
      return where(left, by_digit_sum(parity, 2, {0, 2}, budget_));
    }
    if (term.name() == "is_power" && right.is_number())
      return where(left, powers_of(base_, right.number(), budget_));
    return by_operand(term, alphabet_.tracks,
                      [&](const ClaimTerm& simpler) { return truth(simpler); });
  }

  // These two take the left side first, so that a refusal names the same part with any compiler.
  Automaton joined(const ClaimTerm& left, const ClaimTerm& right,
                   const std::function<bool(bool, bool)>& operation) const {
    const Automaton first = truth(left);
    return minimise(combine(first, truth(right), operation, budget_), budget_);
  }

  Automaton related(const Automaton& relation, const ClaimTerm& left,
                    const ClaimTerm& right) const {
    const Automaton first = graph(left);
    return substitute(relation, first, graph(right), budget_);
  }

  Automaton comparison(Operation operation, const ClaimTerm& left, const ClaimTerm& right) const {
    if (right.is_number()) return where(left, compared(operation, right.number()));
    if (left.is_number()) return where(right, compared(mirrored(operation), left.number()));
    if (left.form && right.form) return by_sign(sum_of(*left.form, *right.form, -1), operation);
    if (left.is_test() && right.is_test()) {
      const auto compare = [&](bool one, bool other) { return compares(one, operation, other); };
      return joined(left, right, compare);
    }
    return related(by_sign({{1, -1}}, operation), left, right);
  }

  Automaton graph(const ClaimTerm& term) const {
    const std::size_t tracks = alphabet_.tracks + 1;
    if (term.form) {
      LinearForm form = *term.form;
      form.factors.emplace_back(-1);
      return zeros_of(form);
    }
    if (term.is_test()) {
      const Automaton holds = widened(test(term), tracks, budget_);
      return united(intersection(holds, graph(number(1)), budget_),
                    intersection(complement(holds), graph(number(0)), budget_), budget_);
    }
    if (term.operation() == Operation::sum) return graph_of_sum(term);
    const ClaimTerm& left = term.operands.front();
    const ClaimTerm& right = term.operands.back();
    if (term.classes || (term.name() == "gcd" && right.is_number())) {
      if (!has_few_values(term))
        throw OutOfReach(fmt::format("a {} in the claim has too many cases", term.name()));
      return by_value(term, tracks, [&](int value) { return graph(number(value)); });
    }
    if (const auto relation = binary_graph(term)) return related(*relation, left, right);
    if (term.operation() == Operation::multiply && left.is_number())
      return applied(zeros_of({{left.number(), 0, -1}}), graph(right));
    if (right.is_number()) {
      if (const auto relation = graph_with_constant(term.operation(), right.number()))
        return applied(*relation, graph(left));
    }
    return by_operand(term, tracks, [&](const ClaimTerm& simpler) { return graph(simpler); });
  }

  // For the body of a quantifier.
  Translation inner() const {
    const Alphabet wider{base_, alphabet_.tracks + 1};
    if (wider.size() * base_ > max_transitions)
      throw OutOfReach("the quantifiers are nested too deeply for an automaton");
    return {wider, budget_};
  }

  // The (x, v) at which v is in the quantifier's range.
  Automaton range_of(const ClaimTerm& quantifier) const {
    const auto beside = [&](const ClaimTerm& end, Operation comparison) {
      if (!end.form) return applied(by_sign({{1, 0, -1}}, comparison), graph(end));
      LinearForm form = *end.form;
      form.factors.emplace_back(-1);
      return by_sign(form, comparison);
    };
    return intersection(beside(quantifier.operands[0], Operation::less_equal),
                        beside(quantifier.operands[1], Operation::greater_equal), budget_);
  }

  // The x at which some v in the quantifier's range has (x, v) in the set.
  Automaton witnessed(const ClaimTerm& quantifier, const Automaton& set) const {
    if (quantifier.power_base) return witnessed_by_power(quantifier, set);
    return projected(intersection(range_of(quantifier), set, budget_));
  }

  // The x that have some (x, v) in the set.
  Automaton projected(const Automaton& set) const {
    return applied(constant_automaton({base_, 2}, true), set);
  }

  // Here v is c^k, and no automaton compares k with an unknown end of the range. So the range is
  // taken once too short and once too long, and both must give the same set.
  Automaton witnessed_by_power(const ClaimTerm& quantifier, Automaton set) const {
    constexpr int exact = 8;   // exponents up to this are compared one by one
    constexpr int slope = 16;  // beyond them, c^k >= slope * k
    const BigInt& radix = *quantifier.power_base;
    const ClaimTerm& last = quantifier.operands[1];
    LinearForm track{std::vector<BigInt>(alphabet_.tracks + 1)};
    track.factors.back() = 1;
    const auto where_exponent = [&](Operation relation, const BigInt& exponent) {
      if (exponent * bit_length(radix) > max_big_int_bits)
        throw OutOfReach("a power is too large for an automaton");
      const BigInt power = pow(radix, static_cast<unsigned>(exponent));
      return by_linear_form(compared(relation, power), track, budget_);
    };
    const auto both = [&](const Automaton& one, const Automaton& other) {
      return intersection(one, widened(other, one.alphabet.tracks, budget_), budget_);
    };
    set = both(set, by_linear_form(powers_of(base_, radix, budget_), track, budget_));
    set = both(set, where_exponent(Operation::greater_equal, quantifier.operands[0].number()));
    if (last.is_number())
      return projected(both(set, where_exponent(Operation::less_equal, last.number())));

    const auto reaches = [&](int end) {
      return where(last, compared(Operation::greater_equal, end));
    };
    Automaton found = constant_automaton(alphabet_, false);
    for (int k = 0; k <= exact; ++k) {
      const Automaton here = projected(both(set, where_exponent(Operation::equal, k)));
      found = united(found, both(here, reaches(k)), budget_);
    }
    set = both(set, where_exponent(Operation::greater, exact));
    const Automaton in_range =
        applied(by_sign({{slope, 0, -1}}, Operation::greater_equal), graph(last));
    found = united(found, projected(both(set, in_range)), budget_);
    if (!is_empty(difference(both(projected(set), reaches(exact + 1)), found, budget_), budget_))
      throw OutOfReach("no automaton compares an exponent with an unknown");
    return found;
  }

  // Adds the body at each value of the variable, or 0 where that value is out of range.
  Automaton graph_of_sum(const ClaimTerm& term) const {
    if (!has_few_values(term.operands[1])) refuse_term(term);
    const Translation body = inner();
    const Automaton inside = widened(range_of(term), alphabet_.tracks + 2, budget_);
    const Automaton summands =
        united(intersection(inside, body.graph(term.operands[2]), budget_),
               difference(body.graph(body.number(0)), inside, budget_), budget_);
    const Automaton addition = zeros_of({{1, 1, -1}});
    Automaton total = graph(number(0));
    std::vector<std::optional<BigInt>> values(alphabet_.tracks + 2);
    for (int value = 0; value <= *term.operands[1].bound; ++value) {
      values[alphabet_.tracks] = value;
      total =
          substitute(addition, total, minimise(slice(summands, values, budget_), budget_), budget_);
    }
    return total;
  }

  // The (a, b, v) at which the term's operation makes v of a and b, if an automaton tells them.
  std::optional<Automaton> binary_graph(const ClaimTerm& term) const {
    const auto choice = [&](const LinearForm& if_less, const LinearForm& otherwise) {
      const Automaton less = by_sign({{1, -1, 0}}, Operation::less);
      return united(intersection(less, zeros_of(if_less), budget_),
                    intersection(complement(less), zeros_of(otherwise), budget_), budget_);
    };
    if (term.operation() == Operation::add) return zeros_of({{1, 1, -1}});
    if (term.operation() == Operation::subtract) return choice({{0, 0, -1}}, {{1, -1, -1}});
    if (term.name() == "min") return choice({{1, 0, -1}}, {{0, 1, -1}});
    if (term.name() == "max") return choice({{0, 1, -1}}, {{1, 0, -1}});
    if (term.name() == "xor") return nim_sums(base_, budget_);
    return std::nullopt;
  }

  // Likewise for an operation on a and a constant. The track of b is ignored.
  std::optional<Automaton> graph_with_constant(Operation operation, const BigInt& constant) const {
    if (operation == Operation::multiply) return zeros_of({{constant, 0, -1}});
    if (operation == Operation::divide)
      return constant == 0 ? zeros_of({{0, 0, -1}}) : quotients({{1, 0, -constant}}, constant);
    if (operation != Operation::remainder) return std::nullopt;
    if (constant == 0) return zeros_of({{1, 0, -1}});
    return intersection(congruences(base_, constant, budget_),
                        by_linear_form(compared(Operation::less, constant), {{0, 0, 1}}, budget_),
                        budget_);
  }

  // Where 0 <= rest < divisor. The 1 that is added keeps a rest of 0 apart from a negative one.
  Automaton quotients(LinearForm rest, const BigInt& divisor) const {
    if (divisor > max_transitions) throw OutOfReach("a divisor is too large for an automaton");
    ++rest.constant;
    const Automaton range = intersection(compared(Operation::greater, 0),
                                         compared(Operation::less_equal, divisor), budget_);
    return minimise(by_linear_form(range, rest, budget_), budget_);
  }

  Automaton compared(Operation comparison, const BigInt& bound) const {
    return numbers(base_, comparison, bound, budget_);
  }

  Automaton applied(const Automaton& relation, const Automaton& operand) const {
    return substitute(relation, operand, graph(number(0)), budget_);
  }

  // The last resort: puts each value of an operand in its place, if it has few.
  Automaton by_operand(const ClaimTerm& term, std::size_t tracks,
                       const std::function<Automaton(const ClaimTerm&)>& translate) const {
    std::optional<std::size_t> best;
    for (std::size_t i = 0; i < term.operands.size(); ++i) {
      const ClaimTerm& operand = term.operands[i];
      if (operand.is_number() || !has_few_values(operand)) continue;
      if (!best || operand.bound < term.operands[*best].bound) best = i;
    }
    if (!best) refuse_term(term);
    return by_value(term.operands[*best], tracks, [&](int value) {
      return translate(with_operand(term, *best, value, alphabet_.tracks, budget_));
    });
  }

  // At each position, follows the automaton that `choose` gives for the term's value there.
  Automaton by_value(const ClaimTerm& term, std::size_t tracks,
                     const std::function<Automaton(int)>& choose) const {
    Automaton all = constant_automaton({base_, tracks}, false);
    for (int value = 0; value <= *term.bound; ++value) {
      const Automaton here = comparison(Operation::equal, term, number(value));
      if (!is_empty(here, budget_))
        all = united(all, intersection(widened(here, tracks, budget_), choose(value), budget_),
                     budget_);
    }
    return all;
  }

  // Where the form compares so with 0. The form plus 1 is compared with 1, as it stops at 0.
  Automaton by_sign(LinearForm form, Operation comparison) const {
    ++form.constant;
    return minimise(by_linear_form(compared(comparison, 1), form, budget_), budget_);
  }

  Automaton zeros_of(const LinearForm& form) const { return by_sign(form, Operation::equal); }

  ClaimTerm number(const BigInt& value) const { return number_term(value, alphabet_.tracks); }

  const Budget& budget_;
  Alphabet alphabet_;
  int base_;
};

}  // namespace

Automaton claim_automaton(const Claim& claim, const std::vector<std::size_t>& counters, int base,
                          const Budget& budget, const Position& fixed) {
  try {
    return Translation({base, counters.size()}, budget)
        .truth(term_of(claim, counters, budget, fixed));
  } catch (const OutOfReach& failure) {
    if (failure.obstacle().limit != Limit::base) throw;
    if (const auto clash = clash_of_bases(claim)) throw OutOfReach(*clash);
    throw;
  }
}

Automaton where_true(const Claim& claim, Alphabet alphabet, const Budget& budget) {
  std::vector<std::size_t> tracks(alphabet.tracks);
  std::iota(tracks.begin(), tracks.end(), 0);
  return minimise(claim_automaton(claim, tracks, alphabet.base, budget), budget);
}

Automaton where_true(const std::string& text, Alphabet alphabet, const Budget& budget) {
  std::vector<std::string> names(alphabet.tracks);
  for (std::size_t i = 0; i < names.size(); ++i) names[i] = fmt::format("x{}", i);
  return where_true(Claim(text, names, "lemma"), alphabet, budget);
}

}  // namespace vecgame
