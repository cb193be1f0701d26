// A claim for every input: a quick look for a counterexample, then the finder, then the checker.
#pragma once

#include "runtime/checker/ruling.hpp"
#include "runtime/verdict/verify.hpp"

namespace vecgame {

// The claim is about inputs. Throws Error if the base is out of range.
Ruling prove(const Game& game, const Claim& claim, int base, const Budget& budget);

// The same counterexample, in a proof's terms.
Ruling refutation(const Verification& failure);

}  // namespace vecgame
