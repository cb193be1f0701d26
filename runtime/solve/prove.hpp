// A theorem: a quick look for a counterexample, then the finder, then the checker.
#pragma once

#include "runtime/proof/checker/verdict.hpp"
#include "runtime/proof/finder/theorem_finder.hpp"
#include "runtime/solve/solve.hpp"

namespace vecgame {

// The mistake of a theorem that speaks of no position.
class EmptyFilter : public Error {
 public:
  EmptyFilter() : Error("the filter is false at every position") {}
};

// With base 0, tries those that the theorem and the game suggest. A domain that gives only the
// registers of a program means its start state. Throws Error if the theorem is malformed or the
// base is out of range.
Proof prove(const Game& game, const Theorem& theorem, int base, const Budget& budget,
            const FinderOptions& options = {});

// What that does for a theorem about nim-values. The certificate is about the game beside a Nim
// heap.
Proof prove_values(const Game& game, const Theorem& theorem, int base, const Budget& budget);

// The least counterexample, if the search finds one among the first few hundred positions.
std::optional<Proof> early_failure(const Game& game, const Theorem& theorem, const Budget& budget);

// The smallest automaton of the inputs that the first player wins. Throws OutOfReach.
Automaton winning_inputs(const Game& game, bool misere, int base, const Budget& budget);

// Gives a proved period its claim, if that can be written within the budget.
void add_claim(Period& period, const Budget& budget);

// The same counterexample, in a proof's terms.
Proof refutation(const Verification& failure, const Theorem& theorem = {});

}  // namespace vecgame
