// What the functions in a claim ask of the base.
#include <algorithm>

#include <fmt/format.h>

#include "runtime/proof/automata/claim_automaton.hpp"
#include "runtime/proof/automata/number_sets.hpp"

namespace vecgame {
namespace {

// A function that automata express only in the bases that are powers of `root`.
struct BaseRequirement {
  std::string_view function;
  int root;
};

struct BaseHints {
  std::vector<BaseRequirement> requirements;
  std::vector<BigInt> moduli;
};

// The value of the second operand, or 0 unless that is a constant that words can work out.
BigInt constant_operand(const Formula& formula) {
  const Formula& operand = formula.operands()[1];
  return operand.variables().empty() ? operand.on_words({}).value_or(0) : 0;
}

void collect_hints(const Formula& formula, BaseHints& hints) {
  if (formula.variables().empty()) return;
  const std::string_view name = formula.function_name();
  if (name == "is_power" || name == "digit_sum") {
    const BigInt radix = constant_operand(formula);
    if (const auto root = root_of(radix)) hints.requirements.push_back({name, *root});
  } else if (formula.operation() == Operation::power &&
             std::ranges::any_of(formula.operands()[1].variables(), Formula::is_bound)) {
    if (const auto root = root_of(formula.operands()[0].number()))
      hints.requirements.push_back({"a power", *root});
  } else if (name == "is_pow2" || name == "is_odious" || name == "is_evil" || name == "popcount" ||
             name == "xor") {
    hints.requirements.push_back({name, 2});
  } else if (formula.operation() == Operation::remainder ||
             formula.operation() == Operation::divide || name == "gcd") {
    const BigInt modulus = constant_operand(formula);
    if (modulus > 1) hints.moduli.push_back(modulus);
  }
  for (const Formula& operand : formula.operands()) collect_hints(operand, hints);
}

BaseHints hints_of(const Claim& claim) {
  BaseHints hints;
  collect_hints(claim.formula(), hints);
  return hints;
}

// Whether the last few digits of a number settle its remainder.
bool divides_a_power(const BigInt& modulus, int base) {
  return pow(BigInt(base), static_cast<unsigned>(bit_length(modulus))) % modulus == 0;
}

}  // namespace

// The powers of a base express the same sets as the base itself, with more letters.
std::vector<int> bases_for(const Claim& claim) {
  const BaseHints hints = hints_of(claim);
  if (!hints.requirements.empty()) return {hints.requirements.front().root};
  for (int base = 2; base <= max_base; ++base) {
    const auto is_cheap = [base](const BigInt& modulus) { return divides_a_power(modulus, base); };
    if (std::ranges::all_of(hints.moduli, is_cheap))
      return base == 2 ? std::vector{2} : std::vector{base, 2};
  }
  return {2};
}

std::optional<std::string> clash_of_bases(const Claim& claim) {
  const std::vector<BaseRequirement> requirements = hints_of(claim).requirements;
  const auto first =
      std::ranges::adjacent_find(requirements, std::not_equal_to{}, &BaseRequirement::root);
  if (first == requirements.end()) return std::nullopt;
  return fmt::format("no automaton reads both base {}, for {}, and base {}, for {}", first[0].root,
                     first[0].function, first[1].root, first[1].function);
}

}  // namespace vecgame
