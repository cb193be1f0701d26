// A perfect player who can also judge side lines, and play out a whole line.
#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>
#include <optional>
#include <vector>

#include <vecgame/line.hpp>
#include <vecgame/solve.hpp>

#include "runtime/base/big_int.hpp"
#include "runtime/base/budget.hpp"
#include "runtime/engines/honest/honest_game.hpp"
#include "runtime/game/moves.hpp"
#include "runtime/solve/question.hpp"

namespace vecgame {

// A cheat, or replaying the opening move, often delays the end but hides what the construction
// does. A loser who `plays_fair` does either only when there is no other move.
enum class Loser { tries_anything, plays_fair };

// So many plies are kept of a line that is cut.
inline constexpr std::size_t plies_of_a_start = 24;

// A guide that looks options up widens a window to this many positions.
inline constexpr double usual_window = 1 << 20;

// Such a guide cuts a line after this much work, which is less from a start so far that the line
// can hardly end.
inline double most_work_for_line(const Position& start) {
  return std::ranges::max(start) < 10'000'000 ? 3e8 : 1e7;
}

class Guide : public Opponent {
 public:
  // The question gives the game and its settings.
  explicit Guide(const Question& question) : question_(question), index_(question.game) {}

  const Game& game() const { return question_.game; }
  bool is_misere() const { return question_.misere; }
  Limit limit() const final { return limit_; }
  std::vector<Move> legal_moves(const Position& position) const final {
    return index_.legal_moves(position);
  }

  virtual Engine engine() const = 0;

  // The outcome of a move that matters less: it gets only a share of the limits.
  virtual Outcome judge(const Position& position, Move move) = 0;

  virtual Line best_line(const Position& start) { return follow(start, ~std::size_t{0}); }

  // Every legal move, judged unless its outcome is `known`.
  std::vector<Choice> choices(const Position& position, std::optional<Choice> known = std::nullopt);

  // The legal moves that are worth showing. In a residue game those are the few that are no cheats.
  std::vector<Move> fair_moves(const Position& position);

 protected:
  // Plays best moves, for at most so many plies. A won or lost line that stops short of its end is
  // cut, unless it has no move yet, or the time is up.
  Line follow(const Position& start, std::size_t plies);

  Question question_;
  MoveIndex index_;
  Limit limit_ = Limit::none;

 private:
  std::optional<std::unique_ptr<HonestGame>> residues_;  // once it has been sought
};

// Each is in a file of its name.
std::unique_ptr<Guide> search_guide(const Question& question, Loser loser);
std::unique_ptr<Guide> honest_guide(const Question& question, Loser loser);
std::unique_ptr<Guide> leap_guide(const Question& question,
                                  std::vector<std::size_t> counters = {0});
std::unique_ptr<Guide> table_guide(const Question& question);
std::unique_ptr<Guide> sum_guide(const Question& question);

// The guide of one engine, or with `automatic`, all of them by turns. Play starts in the question's
// box.
std::unique_ptr<Guide> make_guide(const Question& question, Loser loser);

}  // namespace vecgame
