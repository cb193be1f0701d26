// A sequence of moves, with its loops written once.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <vector>

#include "runtime/game/moves.hpp"
#include "runtime/base/big_int.hpp"

namespace vecgame {

// The moves from `first` up to `end`, with the repeats among them, are played `times` more times.
struct Repeat {
  std::size_t first;
  std::size_t end;
  std::uint64_t times;
};

struct FoldedMoves {
  std::vector<Move> moves;
  std::vector<Repeat> repeats;  // nested or disjoint; by their ends, the inner first

  std::uint64_t bytes() const {
    return std::uint64_t{moves.capacity()} * sizeof(Move) + repeats.capacity() * sizeof(Repeat);
  }

  // Appends moves, and folds the loops among them that are long enough to be worth it.
  void append_folding(const std::vector<Move>& plain);

  std::vector<Move> unfolded() const;
};

// A point of play: after so many plies, at this position.
struct Moment {
  BigInt plies;
  Position position;
};

// Goes through the moves and the repeats as they are written, and returns the end of play. Each
// comes with the moment before it, and a repeat also with the plies before its first round.
Moment walk(
    const Game& game, Position start, const FoldedMoves& play,
    const std::function<void(std::size_t index, const Moment&)>& on_move,
    const std::function<void(const Repeat&, const BigInt& first, const Moment&)>& on_repeat);

}  // namespace vecgame
