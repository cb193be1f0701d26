#pragma once

#include <vecgame/requests/explain.hpp>

#include "interface/report/output/json.hpp"
#include "interface/report/output/output.hpp"

namespace vecgame {

// The line both folded and, if the limits allow, ply by ply. `tells_why` adds the near misses at
// each position.
JsonObject line_json(const Output& output, const Game& game, const Explanation& explanation,
                     bool tells_why, const Limits& limits);

}  // namespace vecgame
