// What the making of a graph may take.
#pragma once

#include <cstddef>
#include <limits>
#include <string>

#include <fmt/format.h>
#include <vecgame/error.hpp>

#include "runtime/base/budget.hpp"

namespace vecgame {

struct GraphLimits {
  // Throws Error if `count` is more than `arrows`.
  void check_arrows(std::size_t count) const {
    if (count <= arrows) return;
    throw Error(fmt::format(
        "the picture would have more than {} arrows, counting each once for every row that it "
        "spans{}",
        arrows, advice));
  }

  Budget budget = Budget();
  // Graphviz puts a hidden node wherever an arrow crosses a row, and its time grows with their
  // number. So an arrow counts once for every row that it spans.
  std::size_t arrows = std::numeric_limits<std::size_t>::max();
  std::string advice;  // follows the refusal
};

}  // namespace vecgame
