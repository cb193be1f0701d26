// Which move the search tries first: the one that leaves fewest replies, then the smallest sum.
#pragma once

#include <vector>

#include "runtime/game/moves.hpp"

namespace vecgame {

struct OrderedMoves {
  // Decided if there is no move, or a move to a lost position that has none.
  Outcome at_once = Outcome::undecided;
  std::vector<Move> moves;  // the most promising last
  std::size_t ranked = 0;   // how many moves had their replies counted
};

// Looks two plies ahead. So the result is the same for all values of a coordinate from its
// *horizon* up, which is twice the most that a tuple takes from it.
OrderedMoves order_moves(const MoveIndex& index, const Position& position, bool misere);

}  // namespace vecgame
