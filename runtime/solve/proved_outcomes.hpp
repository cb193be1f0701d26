#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "runtime/proof/checker/certificate.hpp"
#include "runtime/proof/checker/periods/proved_period.hpp"

namespace vecgame {

// What a checked certificate says of positions in a row: `first`, and then one more in coordinate
// `axis` at each step. There are at most `most` letters, and they end where it says nothing.
std::string proved_outcomes(const Certificate& certificate, const std::vector<BigInt>& first,
                            std::size_t axis, std::size_t most);

// The same from a period of outcomes, which says something of all `count`.
std::string proved_outcomes(const ProvedPeriod& period, Values first, std::size_t axis,
                            std::size_t count);

}  // namespace vecgame
