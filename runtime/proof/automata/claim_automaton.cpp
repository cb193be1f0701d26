// Two translations call each other. `where` finds the positions at which a term's value is in a
// set, and pushes the set down through the term as far as it can. `graph` spends a track on the
// value, and so joins any terms.
#include "runtime/proof/automata/claim_automaton.hpp"

#include <fmt/format.h>

#include "runtime/proof/automata/claim_bases.hpp"
#include "runtime/proof/automata/number_sets.hpp"
#include "runtime/proof/automata/relations.hpp"
#include "runtime/proof/automata/terms.hpp"

namespace vecgame {
namespace {

// A term is taken value by value only if it stays below this.
constexpr int max_cases = 256;

bool is_wanted(Operation comparison, int sign) {
  switch (comparison) {
    case Operation::equal: return sign == 0;
    case Operation::not_equal: return sign != 0;
    case Operation::less: return sign < 0;
    case Operation::less_equal: return sign <= 0;
    case Operation::greater: return sign > 0;
    default: return sign >= 0;
  }
}

bool has_few_values(const ClaimTerm& term) {
  return term.bound && *term.bound < max_cases;
}

[[noreturn]] void refuse_term(const ClaimTerm& term) {
  switch (term.operation()) {
    case Operation::multiply: throw OutOfReach("no automaton multiplies two unknowns");
    case Operation::divide:
    case Operation::remainder: throw OutOfReach("no automaton divides by an unknown");
    case Operation::power: throw OutOfReach("no automaton expresses a power with an unknown");
    default: break;
  }
  if (term.name() == "popcount")
    throw OutOfReach("no automaton expresses popcount, except against a constant or a modulus");
  throw OutOfReach(fmt::format("no automaton expresses {}", term.name()));
}

class Translation {
 public:
  Translation(Alphabet alphabet, const Budget& budget)
      : budget_(budget), alphabet_(alphabet), base_(alphabet.base) {}

  Automaton truth(const ClaimTerm& term) const {
    return where(term, positive_numbers(base_, budget_));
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
    if (term.classes) return where_left(by_popcount(set, *term.classes, budget_));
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
    if (term.is_comparison()) return comparison(term.operation(), left, right);
    switch (term.operation()) {
      case Operation::logical_not: return complement(truth(left));
      case Operation::logical_and: return both(truth(left), truth(right));
      case Operation::logical_or: return either(truth(left), truth(right));
      default: break;
    }
    if (term.name() == "is_pow2") return where(left, powers_of(base_, 2, budget_));
    if (term.name() == "is_odious") return where(left, odious_numbers(base_, budget_));
    if (term.name() == "is_evil") return where(left, complement(odious_numbers(base_, budget_)));
    if (term.name() == "is_power" && right.is_number())
      return where(left, powers_of(base_, right.number(), budget_));
    return by_operand(term, alphabet_.tracks,
                      [&](const ClaimTerm& simpler) { return truth(simpler); });
  }

  Automaton comparison(Operation operation, const ClaimTerm& left, const ClaimTerm& right) const {
    const auto wanted = [operation](int sign) { return is_wanted(operation, sign); };
    const auto mirrored = [&](int sign) { return wanted(-sign); };
    if (right.is_number())
      return where(left, compared_with(base_, right.number(), wanted, budget_));
    if (left.is_number())
      return where(right, compared_with(base_, left.number(), mirrored, budget_));
    if (left.form && right.form) return by_sign(sum_of(*left.form, *right.form, -1), wanted);
    if (left.is_test() && right.is_test()) {
      const auto compare = [&](bool one, bool other) {
        return wanted((one ? 1 : 0) - (other ? 1 : 0));
      };
      return minimise(combine(test(left), test(right), compare, budget_), budget_);
    }
    return substitute(by_sign({{1, -1}}, wanted), graph(left), graph(right), budget_);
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
      return either(both(holds, graph(number(1))), both(complement(holds), graph(number(0))));
    }
    if (term.classes) {
      if (!has_few_values(term)) throw OutOfReach("a popcount in the claim has too many cases");
      return by_value(term, tracks, [&](int value) { return graph(number(value)); });
    }
    const ClaimTerm& left = term.operands.front();
    const ClaimTerm& right = term.operands.back();
    if (const auto relation = binary_graph(term))
      return substitute(*relation, graph(left), graph(right), budget_);
    if (term.operation() == Operation::multiply && left.is_number())
      return applied(zeros_of({{left.number(), 0, -1}}), graph(right));
    if (right.is_number()) {
      if (const auto relation = graph_with_constant(term.operation(), right.number()))
        return applied(*relation, graph(left));
    }
    return by_operand(term, tracks, [&](const ClaimTerm& simpler) { return graph(simpler); });
  }

  // The (a, b, v) at which the term's operation makes v of a and b, if an automaton tells them.
  std::optional<Automaton> binary_graph(const ClaimTerm& term) const {
    const auto choice = [&](const LinearForm& if_less, const LinearForm& otherwise) {
      const Automaton less = by_sign({{1, -1, 0}}, [](int sign) { return sign < 0; });
      return either(both(less, zeros_of(if_less)), both(complement(less), zeros_of(otherwise)));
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
    return both(congruences(base_, constant, budget_),
                by_linear_form(below(constant), {{0, 0, 1}}, budget_));
  }

  // Where 0 <= rest < divisor. The 1 that is added keeps a rest of 0 apart from a negative one.
  Automaton quotients(LinearForm rest, const BigInt& divisor) const {
    if (divisor > max_transitions) throw OutOfReach("a divisor is too large for an automaton");
    ++rest.constant;
    const Automaton range = both(positive_numbers(base_, budget_), below(divisor + 1));
    return minimise(by_linear_form(range, rest, budget_), budget_);
  }

  Automaton below(const BigInt& limit) const {
    return compared_with(
        base_, limit, [](int sign) { return sign < 0; }, budget_);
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
        all = either(all, both(widened(here, tracks, budget_), choose(value)));
    }
    return all;
  }

  // Where wanted(the sign of the form). The form plus 1 is compared with 1, as it stops at 0.
  Automaton by_sign(LinearForm form, const std::function<bool(int)>& wanted) const {
    ++form.constant;
    return minimise(by_linear_form(compared_with(base_, 1, wanted, budget_), form, budget_),
                    budget_);
  }

  Automaton zeros_of(const LinearForm& form) const {
    return by_sign(form, [](int sign) { return sign == 0; });
  }

  Automaton both(const Automaton& one, const Automaton& other) const {
    return minimise(combine(one, other, std::logical_and{}, budget_), budget_);
  }

  Automaton either(const Automaton& one, const Automaton& other) const {
    return minimise(combine(one, other, std::logical_or{}, budget_), budget_);
  }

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

}  // namespace vecgame
