// Formulas for a state whose lemma is missing, made from other formulas.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "compiler/induction/induction.hpp"
#include "compiler/induction/term.hpp"

namespace vecgame {

// The lemma's formula, simplified.
Term condition_of(const Machine& machine, const StateLemma& lemma, const Budget& budget);

// Whether each state that a rule leads to has a formula.
bool has_next_formulas(const Machine& machine, const Induction& induction, const StateLemma& lemma);

// The formula for "the first player has a good move", or "the second has none". Empty if a next
// state has no formula, or if this one would be too long to read.
std::string derived_formula(const Machine& machine, const Induction& induction,
                            const StateLemma& lemma, const Budget& budget);

// The claim about n at small sums of the registers, such as `is_pow2(a + 2*b + 1)`, the simplest
// first. A program that takes n apart often has such lemmas.
std::vector<std::string> claim_at_sums(const Machine& machine, const Claim& claim, int base);

}  // namespace vecgame
