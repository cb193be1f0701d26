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
struct Term {
  Operation operation = Operation::number;
  Natural constant;                        // of a leaf; it may be negative
  std::map<std::size_t, Natural> factors;  // of a leaf, by register; all are positive
  std::string function;                    // of a call
  std::vector<Term> operands;

  bool is_linear() const { return operation == Operation::number; }
  bool is_constant() const { return is_linear() && factors.empty(); }
  bool is_closed() const;
  bool operator==(const Term& other) const;
};

Term constant_term(const Natural& value);
Term register_term(std::size_t index, const Natural& offset = 0);

// The claim as a condition. Coordinates from `registers` on are 0.
Term condition_of(const Claim& claim, std::size_t registers);

// Puts a linear term in the place of each register.
Term substituted(const Term& term, const std::vector<Term>& values);

// `and` or `or` of two conditions, without constants or a repeated operand.
Term joined(Operation operation, Term left, Term right);

// Has `settle` replace the parts of a condition that a reader decides at a glance: comparisons of
// linear terms, and what names no register.
Term simplified(const Term& condition, const std::function<Term(const Term&)>& settle);

// As a claim, with the registers x0, x1, ...
std::string code_of(const Term& term);

// As the prose of a Document. A value needs $...$ around it.
std::string value_in_prose(const Term& value, const std::vector<std::string>& names);
std::string condition_in_prose(const Term& condition, const std::vector<std::string>& names);

}  // namespace vecgame
