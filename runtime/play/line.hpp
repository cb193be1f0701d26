// A line of best play.
#pragma once

#include <cstddef>
#include <vector>

#include "runtime/play/advisor.hpp"

namespace vecgame {

struct Line {
  enum class End {
    no_move,
    repeat,     // the last position stands earlier too
    endless,    // a draw that may never repeat, cut short
    undecided,  // a limit was reached
  };

  Outcome outcome;
  std::vector<Position> positions;  // from the start
  std::vector<Move> moves;          // one fewer
  End end = End::no_move;
  Limit limit = Limit::none;
};

Line best_line(Advisor& advisor, const Position& start);

// The `period` moves from `first` are played `times` times in a row.
struct Loop {
  std::size_t first;
  std::size_t period;
  std::size_t times;
};

// The loops that are long enough to be worth folding, in order and disjoint.
std::vector<Loop> find_loops(const std::vector<Move>& moves);

}  // namespace vecgame
