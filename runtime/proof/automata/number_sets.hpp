// Automata for the sets of numbers that claims are built from.
#pragma once

#include <optional>
#include <vector>

#include <vecgame/prove.hpp>

#include "runtime/claim/operation.hpp"
#include "runtime/proof/automata/automaton.hpp"

namespace vecgame {

// The x that compare so with the bound.
Automaton numbers(int base, Operation comparison, const BigInt& bound, const Budget& budget);

// Where the number on each track is in its range.
Automaton where_within(const std::vector<OpenRange>& ranges, int base, const Budget& budget);

// The least base of which the number is a positive power, if there is one up to max_base.
std::optional<int> root_of(const BigInt& number);

// 1, radix, radix^2, ... Throws OutOfReach unless radix and base are powers of one number, or
// the radix is below 2.
Automaton powers_of(int base, const BigInt& radix, const Budget& budget);

// Two numbers are in one class if they are equal, or both reach the threshold and differ by a
// multiple of the period.
struct Classes {
  BigInt threshold;
  BigInt period;
};

// The x for which the least number in the class of digit_sum(x, radix) is in the set. The radix is
// at least 2. Throws OutOfReach unless it and the base are powers of one number.
Automaton by_digit_sum(const Automaton& set, const BigInt& radix, const Classes& classes,
                       const Budget& budget);

// The (a, b, xor(a, b)). Throws OutOfReach unless the base is a power of two.
Automaton nim_sums(int base, const Budget& budget);

// The x with x % modulus in the set. The modulus is positive.
Automaton by_remainder(const Automaton& set, const BigInt& modulus, const Budget& budget);

// The x with gcd(x, constant) in the set. The constant is positive.
Automaton by_gcd(const Automaton& set, const BigInt& constant, const Budget& budget);

// The (a, b, c) in which the modulus divides a - c. The modulus is positive.
Automaton congruences(int base, const BigInt& modulus, const Budget& budget);

// factors . (the numbers on the tracks) + constant
struct LinearForm {
  std::vector<BigInt> factors;
  BigInt constant;
};

// one + times * other
LinearForm sum_of(LinearForm one, const LinearForm& other, const BigInt& times);

// The numbers at which the form's value, or 0 if that is negative, is in the set.
Automaton by_linear_form(const Automaton& set, LinearForm form, const Budget& budget);

}  // namespace vecgame
