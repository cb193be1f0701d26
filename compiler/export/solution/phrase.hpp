// Formulas over the registers, in which a move can be substituted, and which can be put in words.
#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "runtime/claim/claim.hpp"

namespace vecgame {

// An expression in which each linear part is collected into one leaf, a `number`.
struct Phrase {
  Operation operation = Operation::number;
  BigInt constant;                        // of a leaf; it may be negative
  std::map<std::size_t, BigInt> factors;  // of a leaf, by register; all are positive
  std::string function;                   // of a call
  std::vector<Phrase> operands;

  bool is_linear() const { return operation == Operation::number; }
  bool is_constant() const { return is_linear() && factors.empty(); }
  bool is_closed() const;
  bool operator==(const Phrase& other) const;
};

Phrase constant_term(const BigInt& value);
Phrase register_term(std::size_t index, const BigInt& offset = 0);

// The claim as a condition. Coordinates from `registers` on are 0.
Phrase condition_of(const Claim& claim, std::size_t registers);

// Puts a linear term in the place of each register.
Phrase substituted(const Phrase& term, const std::vector<Phrase>& values);

// `and` or `or` of two conditions, without constants or a repeated operand.
Phrase joined(Operation operation, Phrase left, Phrase right);

// Has `settle` replace the parts of a condition that a reader decides at a glance: comparisons of
// linear terms, and what names no register.
Phrase simplified(const Phrase& condition, const std::function<Phrase(const Phrase&)>& settle);

// As a claim, with the registers x0, x1, ...
std::string code_of(const Phrase& term);

// As the prose of a Document. A value needs $...$ around it.
std::string value_in_prose(const Phrase& value, const std::vector<std::string>& names);
std::string condition_in_prose(const Phrase& condition, const std::vector<std::string>& names);

}  // namespace vecgame
