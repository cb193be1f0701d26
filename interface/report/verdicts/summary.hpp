// A proof, for a person.
#pragma once

#include <string>

#include "runtime/proof/checker/certificate.hpp"
#include "runtime/game/notation.hpp"

namespace vecgame {

// The potential, and for each value of the control, where the player to move is shown to win and to
// lose. A formula is printed only if its automaton is equal to that of the lemmas.
std::string summarise(const Certificate& certificate, const StateNames& states,
                      const Budget& budget);

}  // namespace vecgame
