// Decides what a certificate proves. With the automata of claims, this is all that must be trusted:
// it uses neither the planner nor the guesser, nor either engine.
#pragma once

#include <optional>
#include <string>

#include <vecgame/limits.hpp>

#include "runtime/proof/certificate.hpp"

namespace vecgame {

// Why the lemmas do not follow from each other, or null if they do, and so are all true.
// Throws OutOfReach at a limit.
std::optional<std::string> find_flaw(const Certificate& certificate, const Limits& limits);

// The rest is for certificates without a flaw.

// The inputs that the lemmas say are won, or lost.
Automaton proved_inputs(const Certificate& certificate, bool are_won);

// The least n >= 1 for which the lemmas do not confirm the claim.
struct Exception {
  Natural input;
  bool refutes;  // they prove the opposite, rather than nothing
};

// Throws OutOfReach if no automaton expresses the claim, and Error if it is malformed.
std::optional<Exception> first_exception(const Certificate& certificate);

}  // namespace vecgame
