// Writes the outcomes of a flowchart as a certificate about the tuples themselves.
#pragma once

#include <optional>

#include "runtime/proof/checker/certificate.hpp"
#include "runtime/proof/finder/loops/derivation.hpp"

namespace vecgame::loops {

// It has no claim, and is only a guess until the checker has seen it. Its lemmas share their
// counters and weights if that is possible and not much larger. Throws OutOfReach, as when no
// potential falls.
Certificate assemble(const Game& game, const Flowchart& flowchart, const Nodes& heads,
                     const std::vector<PlaceOutcomes>& outcomes, const Budget& budget);

}  // namespace vecgame::loops
