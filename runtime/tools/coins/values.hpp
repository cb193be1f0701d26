#pragma once

#include <vector>

#include "runtime/tools/coins/rule.hpp"

namespace vecgame::coins {

// The nim-value of a lone head at each coin up to `last`, at the coin's own index; index 0 holds 0.
// Each is the least number that is not the XOR of the other coins of some move.
// Throws Error if a value is too large to hold or to find.
std::vector<Value> coin_values(const Rule& rule, int last);

}  // namespace vecgame::coins
