// What the functions in a claim ask of the base.
#pragma once

#include <optional>
#include <string>

#include "runtime/claim/claim.hpp"

namespace vecgame {

// Names two functions of the claim that need unrelated bases, if it has such.
std::optional<std::string> clash_of_bases(const Claim& claim);

}  // namespace vecgame
