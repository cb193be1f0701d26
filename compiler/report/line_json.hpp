#pragma once

#include "compiler/report/audience.hpp"
#include "compiler/report/json.hpp"
#include "runtime/play/guide.hpp"

namespace vecgame {

// The line both folded and, if the budget allows, ply by ply.
JsonObject line_json(const Audience& audience, Guide& guide, const Line& line,
                     const Budget& budget);

}  // namespace vecgame
