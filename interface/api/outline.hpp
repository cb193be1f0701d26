#pragma once

#include <vecgame/requests/prove.hpp>

#include "runtime/proof/checker/certificate.hpp"

namespace vecgame {

// A formula is given only if its automaton is equal to that of the lemmas.
ProofOutline outline_of(const Certificate& certificate, const Budget& budget);

}  // namespace vecgame
