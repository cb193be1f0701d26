// Decides what a certificate proves. This library is all that must be trusted, and the build keeps
// the planner, the finder and the engines out of it. All throw OutOfReach at a limit.
#pragma once

#include <optional>
#include <string>

#include "runtime/claim/claim.hpp"
#include "runtime/proof/checker/certificate.hpp"

namespace vecgame {

// Why the lemmas do not follow from each other, or null if they do, and so are all true.
std::optional<std::string> find_flaw(const Certificate& certificate, const Budget& budget);

// The rest is for certificates without a flaw.

// The inputs that the lemmas say are won, or lost.
Automaton proved_inputs(const Certificate& certificate, bool are_won, const Budget& budget);

// An input for which the lemmas do not confirm a claim.
struct Counterexample {
  BigInt input;
  Outcome found;  // undecided if they say nothing of it
};

// The least one among the inputs `asked`. Throws OutOfReach if no automaton expresses the claim.
std::optional<Counterexample> least_counterexample(const Certificate& certificate,
                                                   const Claim& claim, const Automaton& asked,
                                                   const Budget& budget);

}  // namespace vecgame
