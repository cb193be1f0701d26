// The limits on the time, the memory and the arrows of a picture of a graph.
#pragma once

#include <cstddef>

#include <fmt/format.h>
#include <vecgame/error.hpp>
#include <vecgame/requests/graph.hpp>

#include "runtime/base/budget.hpp"

namespace vecgame {

struct GraphLimits {
  // Throws Error if `count` is more than `arrows`.
  void check_arrows(std::size_t count) const {
    if (count <= arrows.count) return;
    throw Error(fmt::format(
        "the picture would have more than {} arrows, counting each once for every row that it "
        "spans{}",
        arrows.count, arrows.advice));
  }

  Budget budget = Budget();
  ArrowLimit arrows;
};

}  // namespace vecgame
