// What the command needs of proofs, beyond <vecgame/prove.hpp>.
#pragma once

#include <optional>
#include <string>

#include <vecgame/prove.hpp>

#include "runtime/proof/certificate.hpp"

namespace vecgame {

Proof check(const Certificate& certificate, const Limits& limits);

// The outcomes of `count` inputs of any size from `first`, which is at least 1.
std::string outcomes_from_proof(const Certificate& certificate, Natural first, std::size_t count);

}  // namespace vecgame
