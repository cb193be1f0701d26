// A theorem: a quick look for a counterexample, then the finder, then the checker.
#pragma once

#include "runtime/proof/checker/verdict.hpp"
#include "runtime/solve/verify.hpp"

namespace vecgame {

// The mistake of a theorem that speaks of no position.
class EmptyFilter : public Error {
 public:
  EmptyFilter() : Error("the filter is false at every position") {}
};

// Without a base, tries those that the theorem and the game suggest. Throws Error if the theorem is
// malformed or the base is out of range.
Ruling prove(const Game& game, const Theorem& theorem, std::optional<int> base,
             const Budget& budget);

// The claim is about inputs. Throws Error if the base is out of range.
Ruling prove(const Game& game, const Claim& claim, int base, const Budget& budget);

// The same counterexample, in a proof's terms.
Ruling refutation(const Verification& failure, const Theorem& theorem = {});

}  // namespace vecgame
