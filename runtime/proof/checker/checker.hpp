// Checks the lemmas of a certificate. This library is all that must be trusted, and the build keeps
// the planner, the finder and the engines out of it.
#pragma once

#include <algorithm>
#include <optional>
#include <string>

#include "runtime/proof/checker/certificate.hpp"

namespace vecgame {

// The least value that a counter can have in the slot `from`, if the change takes it into `to`.
inline std::int64_t least_before(Slot from, std::int64_t change, Slot to) {
  return std::max(from.value, to.value - change);
}

// The counters from which the change leads to a position of the lemma. Those that are exact in
// `known` have that value, and each other has a track. The base is the lemma's, unless that reads
// no counter. Throws OutOfReach.
Automaton before_move(const Lemma& lemma, const Tuple& change, const std::vector<Slot>& known,
                      int base, const Budget& budget);

// Why the lemmas do not follow from each other, or null if they do, and so are all true. Throws
// OutOfReach at a limit.
std::optional<std::string> find_flaw(const Certificate& certificate, const Budget& budget);

}  // namespace vecgame
