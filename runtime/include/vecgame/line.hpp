// Lines of play, and a perfect player.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include <vecgame/big_int.hpp>
#include <vecgame/game.hpp>
#include <vecgame/limits.hpp>

namespace vecgame {

/// The moves from `first` up to `end`, with the repeats among them, are played `times` more times.
struct Repeat {
  std::size_t first;
  std::size_t end;
  std::uint64_t times;
};

/// A sequence of moves, with its loops written once.
struct FoldedMoves {
  std::vector<Move> moves;
  std::vector<Repeat> repeats;  ///< nested or disjoint; by their ends, the inner first

  std::uint64_t bytes() const {
    return std::uint64_t{moves.capacity()} * sizeof(Move) + repeats.capacity() * sizeof(Repeat);
  }

  /// Appends moves, and folds the loops among them that are long enough to be worth it.
  void append_folding(const std::vector<Move>& plain);

  std::vector<Move> unfolded() const;
};

/// A point of play: after so many plies, at this position.
struct Moment {
  BigInt plies;
  Position position;
};

/// Goes through the moves and the repeats as they are written, and returns the end of play. Each
/// comes with the moment before it, and a repeat also with the plies before its first round.
Moment walk(
    const Game& game, Position start, const FoldedMoves& play,
    const std::function<void(std::size_t index, const Moment&)>& on_move,
    const std::function<void(const Repeat&, const BigInt& first, const Moment&)>& on_repeat);

/// A legal move, and what it is worth.
struct Choice {
  Move move;
  Outcome outcome;  ///< for the player who makes it
};

/// A line of best play.
struct Line {
  enum class End {
    no_move,
    repeat,     ///< the moves from `cycle_first` on are played for ever
    endless,    ///< a draw that may never repeat, cut short
    cut,        ///< only the start of a line that is too long to follow
    undecided,  ///< at a limit
  };

  Outcome outcome;
  Position start;
  FoldedMoves play;
  End end = End::no_move;
  std::size_t cycle_first = 0;
  Limit limit = Limit::none;
};

/// A tuple that only one coordinate forbids.
struct NearMiss {
  Move move;
  std::size_t coordinate;  ///< the only one that would go below 0
  std::int64_t lack;       ///< by this much
};

/// In the order of the tuples.
std::vector<NearMiss> near_misses(const Game& game, const Position& position);

/// A perfect player, who also makes progress: when winning it never goes round in circles.
class Opponent {
 public:
  virtual ~Opponent() = default;

  /// In the order of the tuples.
  virtual std::vector<Move> legal_moves(const Position& position) const = 0;

  /// For the player to move.
  virtual Outcome outcome(const Position& position) = 0;

  /// The winner's quickest move, the loser's slowest, or one that keeps a draw. Null if there is no
  /// move, or else at a limit.
  virtual std::optional<Move> best_move(const Position& position) = 0;

  /// Why the latest undecided answer was undecided.
  virtual Limit limit() const = 0;
};

}  // namespace vecgame
