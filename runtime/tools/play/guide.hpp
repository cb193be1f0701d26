// A perfect player who can also judge side lines, and play out a whole line.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <vector>

#include <vecgame/line.hpp>
#include <vecgame/solve.hpp>

#include "runtime/base/big_int.hpp"
#include "runtime/base/budget.hpp"
#include "runtime/game/moves.hpp"
#include "runtime/solve/question.hpp"

namespace vecgame {

// In a game with one opening move, replaying it often delays the end but hides what the
// construction does. A loser who `plays_fair` does so only when there is no other move.
enum class Loser { tries_anything, plays_fair };

class Guide : public Opponent {
 public:
  virtual Engine engine() const = 0;
  virtual const MoveIndex& index() const = 0;
  virtual bool is_misere() const = 0;

  std::vector<Move> legal_moves(const Position& position) const final {
    return index().legal_moves(position);
  }

  // The outcome of a move that matters less: it gets only a share of the limits.
  virtual Outcome judge(const Position& position, Move move) = 0;

  virtual Line best_line(const Position& start) = 0;

  // Every legal move, judged unless its outcome is `known`.
  std::vector<Choice> choices(const Position& position, std::optional<Choice> known = std::nullopt);

  // Follows best moves for at most so many plies. If play does not end by then, or a move cannot be
  // found, only the start of the line is kept.
  Line follow(const Position& start, std::size_t plies);
};

// The guide of one engine, or with `automatic`, all of them by turns. `question` gives the game,
// its settings, and in its box where play starts.
std::unique_ptr<Guide> make_guide(const Question& question, Loser loser);

}  // namespace vecgame
