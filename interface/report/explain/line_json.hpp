#pragma once

#include "interface/report/output/output.hpp"
#include "interface/report/output/json.hpp"
#include "runtime/tools/play/guide.hpp"

namespace vecgame {

// The line both folded and, if the budget allows, ply by ply. `tells_why` adds the near misses
// at each position.
JsonObject line_json(const Output& output, Guide& guide, const Line& line, bool tells_why,
                     const Budget& budget);

}  // namespace vecgame
