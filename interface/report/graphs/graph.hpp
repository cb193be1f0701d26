#pragma once

#include <vecgame/requests/graph.hpp>

#include "interface/report/output/output.hpp"

namespace vecgame {

// Says what a graph lacks.
inline Status remark_on(const Output& output, const GraphResult& graph) {
  if (graph.cut_at > 0)
    output.remark(fmt::format("only the nearest {} positions are drawn{}", graph.cut_at,
                              output.for_a_larger_picture));
  if (!graph.is_undecided) return Status::done;
  output.remark("part of the picture is undecided");
  return Status::undecided;
}

}  // namespace vecgame
