// A perfect player, who also makes progress: when winning it never goes round in circles.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <vector>

#include <vecgame/solve.hpp>

#include "runtime/base/budget.hpp"
#include "runtime/game/folded.hpp"

namespace vecgame {

struct Choice {
  Move move;
  Outcome outcome;  // for the player who makes it
};

// A line of best play.
struct Line {
  enum class End {
    no_move,
    repeat,     // the moves from `cycle_first` on are played for ever
    endless,    // a draw that may never repeat, cut short
    undecided,  // at a limit
  };

  Outcome outcome;
  Position start;
  FoldedMoves play;
  End end = End::no_move;
  std::size_t cycle_first = 0;
  Limit limit = Limit::none;
};

// In a game with one opening move, replaying it often delays the end but hides what the
// construction does. A loser who `plays_fair` does so only when there is no other move.
enum class Loser { tries_anything, plays_fair };

class Guide {
 public:
  virtual ~Guide() = default;

  virtual Engine engine() const = 0;
  virtual const MoveIndex& index() const = 0;
  virtual bool is_misere() const = 0;

  virtual Outcome outcome(const Position& position) = 0;

  // The winner's quickest move, the loser's slowest, or one that keeps a draw. Null if there is no
  // move, or else at a limit.
  virtual std::optional<Move> best_move(const Position& position) = 0;

  // The outcome of a move that matters less: it gets only a share of the limits.
  virtual Outcome judge(const Position& position, Move move) = 0;

  virtual Line best_line(const Position& start) = 0;

  // Why the latest undecided answer was undecided.
  virtual Limit limit() const = 0;

  // Every legal move, judged unless its outcome is `known`.
  std::vector<Choice> choices(const Position& position, std::optional<Choice> known = std::nullopt);
};

// The guide for play from this start. `engine` is the search, leaps, or whichever suits.
std::unique_ptr<Guide> make_guide(const Game& game, const Position& start, Engine engine,
                                  bool misere, Loser loser, const Budget& budget);

}  // namespace vecgame
