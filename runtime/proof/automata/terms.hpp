// A claim as the translation to automata reads it.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include <vecgame/game.hpp>

#include "runtime/claim/claim.hpp"
#include "runtime/proof/automata/number_sets.hpp"

namespace vecgame {

// Every part that depends on no track is a number. The body of a quantifier has one more track, the
// last, and what is said of it holds only while that is within the quantifier's range.
struct ClaimTerm {
  const Formula* formula = nullptr;  // for the operation at the root; null for a number
  std::vector<ClaimTerm> operands;
  std::optional<LinearForm> form;  // in the tracks, if the term is linear
  std::optional<BigInt> bound;     // no value is greater
  // Of a sum of digits. The term's value is then the least sum of the same class.
  std::optional<Classes> classes;
  // Of a quantifier whose variable k occurs only as c^k, for a constant c. Its track then holds
  // c^k.
  std::optional<BigInt> power_base;

  bool is_number() const { return formula == nullptr; }
  const BigInt& number() const { return *bound; }
  Operation operation() const { return is_number() ? Operation::number : formula->operation(); }
  // Of a function or a quantifier.
  std::string_view name() const {
    if (is_quantifier(operation())) return sign_of(operation());
    return is_number() ? "" : formula->function_name();
  }
  // The base whose digits the term adds up, if it is such a sum and the base is known.
  std::optional<BigInt> radix() const;
  // Whether the operation gives a truth value.
  bool is_test() const { return vecgame::is_test(operation(), name()); }
};

ClaimTerm number_term(const BigInt& number, std::size_t tracks);

// The term with a number in place of one operand.
ClaimTerm with_operand(ClaimTerm term, std::size_t index, const BigInt& number, std::size_t tracks,
                       const Budget& budget);

// A term that is 0 exactly where the claim is false. It points into the claim. Each of `counters`
// gets a track, and the other coordinates have their values in `fixed`, or 0 past its end.
ClaimTerm term_of(const Claim& claim, const std::vector<std::size_t>& counters,
                  const Budget& budget, const Position& fixed = {});

}  // namespace vecgame
