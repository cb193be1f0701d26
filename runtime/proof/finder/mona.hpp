#pragma once

#include <string>

#include "runtime/proof/checker/certificate.hpp"

namespace vecgame {

// The certificate's obligations and its claim as one formula of WS1S, which the MONA prover reports
// as valid exactly when the certificate is a proof. Throws OutOfReach if no automaton expresses the
// claim.
std::string write_mona(const Certificate& certificate, const Budget& budget);

}  // namespace vecgame
