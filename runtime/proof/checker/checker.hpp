// Checks the lemmas of a certificate. This library is all that must be trusted, and the build keeps
// the planner, the finder and the engines out of it.
#pragma once

#include <optional>
#include <string>

#include "runtime/proof/checker/certificate.hpp"

namespace vecgame {

// Why the lemmas do not follow from each other, or null if they do, and so are all true. Throws
// OutOfReach at a limit.
std::optional<std::string> find_flaw(const Certificate& certificate, const Budget& budget);

}  // namespace vecgame
