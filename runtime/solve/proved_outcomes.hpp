#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "runtime/proof/checker/certificate.hpp"

namespace vecgame {

// What a checked certificate says of positions in a row: `first`, and then one more in coordinate
// `axis` at each step. There are at most `most` letters, and they end where it says nothing.
std::string proved_outcomes(const Certificate& certificate, const std::vector<BigInt>& first,
                            std::size_t axis, std::size_t most);

}  // namespace vecgame
