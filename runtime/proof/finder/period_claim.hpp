// A proved period, written as a claim.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "runtime/proof/checker/periods/proved_period.hpp"

namespace vecgame {

// A claim that is true exactly where the player to move wins or, for nim-values, whose value is the
// nim-value. It calls the heaps by `names`; a second heap that has none is empty. Null if it would
// be too long, or if an expression cannot spell a name. Throws OutOfReach.
std::optional<std::string> period_claim(const ProvedPeriod& period,
                                        const std::vector<std::string>& names,
                                        const Budget& budget);

}  // namespace vecgame
