// Formulas over the registers, in which a move can be substituted.
#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <vector>

#include "runtime/claim/claim.hpp"
#include "runtime/proof/automata/number_sets.hpp"

namespace vecgame {

struct TermDefinition;

// An expression in which each linear part is collected into one leaf, whose operation is `number`.
// Unlike the terms that are translated to automata, it keeps a constant such as 2^40 as written.
//
// Variables are known by number: first the registers, or a definition's parameters, and then the
// variable of each quantifier around the term, from the outside in.
struct Term {
  Operation operation = Operation::number;
  // Of a leaf, with a factor for each variable up to the last that occurs. Its value is not
  // negative wherever it matters, as that of a - b in `a >= b and is_square(a - b)`.
  LinearForm form;
  std::string name;  // of a called function, or of a quantifier's variable
  std::vector<Term> operands;
  std::shared_ptr<const TermDefinition> definition;  // of a call, unless the function is built in

  bool is_linear() const { return operation == Operation::number; }
  bool is_constant() const { return is_linear() && form.factors.empty(); }
  bool is_true() const { return is_constant() && form.constant != 0; }
  bool calls_builtin(std::string_view function) const {
    return operation == Operation::call && !definition && name == function;
  }
  // Whether its value stands for true or false.
  bool is_condition() const;
  bool operator==(const Term& other) const;
};

struct TermDefinition {
  std::string name;
  std::vector<std::string> parameters;
  Term body;
  std::string text;  // as it was written
};

using TermDefinitions = std::vector<std::shared_ptr<const TermDefinition>>;

Term linear_term(LinearForm form);
Term constant_term(const BigInt& value);
Term register_term(std::size_t index, const BigInt& offset = 0);

// The claim as a condition on so many variables. Coordinates from `registers` on are 0.
Term condition_of(const Claim& claim, std::size_t registers, std::size_t variables);

// Puts a linear term in the place of each variable. The result has `variables` of them.
Term substituted(const Term& term, std::vector<Term> values, std::size_t variables);

// `and` or `or` of two conditions, without constants or a repeated operand.
Term joined(Operation operation, Term left, Term right);

// Appends the definitions that the term needs and the list lacks, each after those that it calls.
void add_definitions(const Term& term, TermDefinitions& definitions);

// The term as the text of a claim, with these names for its variables.
std::string claim_syntax(const Term& term, std::vector<std::string> names);

// The same, parsed, with the definitions that it needs.
Claim claim_of(const Term& term, std::size_t variables);

}  // namespace vecgame
