// Certificates that need no guess, since the whole winning set is at hand.
#pragma once

#include <optional>

#include "runtime/proof/checker/certificate.hpp"
#include "runtime/proof/checker/periods/proved_period.hpp"

namespace vecgame {

// Two lemmas: the positions in `won`, which has a track for each coordinate, and the rest. They are
// checked, so this is null unless the set is right, and the game has a potential.
// Throws OutOfReach.
std::optional<Certificate> certify_whole_set(const Game& game, const Automaton& won, bool misere,
                                             const Budget& budget);

// The won positions of one heap. Throws OutOfReach.
Automaton periodic_set(const ProvedPeriod& period, int base, const Budget& budget);

}  // namespace vecgame
