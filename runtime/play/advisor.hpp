// A perfect player, who also makes progress: when winning it never goes round in circles.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "runtime/search/search.hpp"
#include "runtime/search/strategy.hpp"

namespace vecgame {

struct Choice {
  Move move;
  Outcome outcome;  // for the player who makes it
};

// In a game with one opening move, replaying it often delays the end but hides what the
// construction does. A loser who `plays_fair` does so only when there is no other move.
enum class Loser { tries_anything, plays_fair };

class Advisor {
 public:
  Advisor(const Game& game, const Budget& budget, bool misere, Loser loser = Loser::tries_anything);

  const MoveIndex& index() const { return index_; }
  const Search& search() const { return search_; }

  Outcome outcome(const Position& position);

  // Like outcome(), for a position that matters less: it gets only a share of the limits.
  Outcome side_outcome(const Position& position);

  // Every legal move, judged by side_outcome().
  std::vector<Choice> choices(const Position& position);

  // The winner's quickest move, the loser's slowest, or one that keeps a draw. Null if there is no
  // move, or else at a limit.
  std::optional<Move> best_move(const Position& position);

  // Why the latest undecided answer was undecided.
  Limit limit() const { return limit_; }

 private:
  std::optional<Move> drawing_move(const Position& position);

  MoveIndex index_;
  Search search_;
  Strategy strategy_;
  std::uint64_t side_budget_;
  Limit limit_ = Limit::none;
};

}  // namespace vecgame
