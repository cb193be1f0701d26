#pragma once

#include <cstddef>
#include <string>

#include "compiler/syntax/routines.hpp"
#include "interface/report/graphs/graph_limits.hpp"
#include "runtime/base/source.hpp"

namespace vecgame {

// A structured program in DOT: each function apart, with its statements as they stand in `source`,
// from which the routines were read. Throws Error if that takes more than `max_shapes`.
std::string flowchart(const syntax::Routines& routines, const Source& source,
                      std::size_t max_shapes, const GraphLimits& limits);

}  // namespace vecgame
