// Formulas over the registers, in which a move can be substituted, and which can be put in words.
#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <vector>

#include "runtime/claim/claim.hpp"
#include "runtime/proof/automata/number_sets.hpp"

namespace vecgame {

// An expression in which each linear part is collected into one leaf, whose operation is `number`.
// Unlike the terms that are translated to automata, it keeps a constant such as 2^40 as written.
struct Term {
  Operation operation = Operation::number;
  // Of a leaf, with a factor for each register up to the last that occurs. No factor is negative,
  // but the constant may be.
  LinearForm form;
  std::string function;  // of a call
  std::vector<Term> operands;

  bool is_linear() const { return operation == Operation::number; }
  bool is_constant() const { return is_linear() && form.factors.empty(); }
  bool is_true() const { return is_constant() && form.constant != 0; }
  // Whether no register occurs in it.
  bool is_closed() const;
  bool operator==(const Term& other) const;
};

Term constant_term(const BigInt& value);
Term register_term(std::size_t index, const BigInt& offset = 0);

// The claim as a condition. Coordinates from `registers` on are 0.
Term condition_of(const Claim& claim, std::size_t registers);

// Puts a linear term in the place of each register.
Term substituted(const Term& term, const std::vector<Term>& values);

// `and` or `or` of two conditions, without constants or a repeated operand.
Term joined(Operation operation, Term left, Term right);

// Simplifies a condition. `settle` may replace by a constant each part that a reader can decide at
// a glance: a comparison of linear terms, or a part in which no register occurs.
Term simplified(const Term& condition, const std::function<Term(const Term&)>& settle);

// The term as the text of a claim, with the registers called x0, x1 and so on.
std::string claim_syntax(const Term& term);

// The term as the prose of a Document. A value needs $...$ around it.
std::string sign_in_prose(Operation operation);
std::string value_in_prose(const Term& value, const std::vector<std::string>& names);
std::string condition_in_prose(const Term& condition, const std::vector<std::string>& names);

}  // namespace vecgame
