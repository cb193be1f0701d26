// A certificate as a theorem of Lean.
#pragma once

#include <string>

#include "runtime/proof/checker/certificate.hpp"

namespace vecgame::lean {

// Throws Error if a proof of the theorem could not be written. Its claim may be yet to be found.
void check_theorem(const Game& game, const Theorem& theorem, const Budget& budget);

// The certificate must be a proof. Throws Error as above, or if it has no claim.
std::string write_proof(const Certificate& certificate, const Budget& budget);

}  // namespace vecgame::lean
