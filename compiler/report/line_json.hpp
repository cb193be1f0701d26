#pragma once

#include "compiler/report/audience.hpp"
#include "compiler/report/json.hpp"
#include "runtime/play/guide.hpp"

namespace vecgame {

// The line both folded and, if the budget allows, ply by ply. `tells_why` adds the near misses
// at each position.
JsonObject line_json(const Audience& audience, Guide& guide, const Line& line, bool tells_why,
                     const Budget& budget);

}  // namespace vecgame
