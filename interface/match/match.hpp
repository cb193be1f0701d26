// A person against the solver. The front end asks the question, and passes on the answer.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include <vecgame/game.hpp>

#include "interface/report/output/output.hpp"

namespace vecgame {

inline constexpr const char* draw_remark =
    "This is a draw: neither player can force a win, and play may go on for ever.\n";
inline constexpr const char* lost_from_the_start =
    " You made no mistake: against best play, you were lost from the start.";

// What a board has to say of its match, for a front end that lays it out itself.
struct Review {
  struct Played {
    bool is_yours;
    std::string text;
  };

  // Notes the move that lost, and gives the words for that. `before` was the person's outcome.
  std::string blame(std::size_t move, Outcome before, const std::string& better);

  std::vector<Played> moves;
  bool is_drawn = false;                // with best play from here
  std::string hint;                     // the answer that the latest hint gave
  Outcome result = Outcome::undecided;  // for the person, once the match has ended
  std::optional<std::size_t> slip;      // which of the moves lost it
};

// A game in progress, which tells its output what happens. Its methods may throw OutOfReach.
class Board {
 public:
  virtual ~Board() = default;

  // Shows the position before a turn. Returns false, after saying who won, if there is no move.
  virtual bool begin_turn(bool is_yours) = 0;

  // How the person names a move: "a number".
  virtual std::string move_form() const = 0;

  // Plays the move that the answer names, or says why it names none and returns false.
  virtual bool play(const std::string& answer) = 0;

  virtual void play_best() = 0;
  virtual void hint() = 0;
  virtual void take_back() = 0;  // the latest turn

  // The person's only answer, unless playing it for them might never end.
  virtual std::optional<std::string> forced_move() const { return std::nullopt; }

  const Review& review() const { return review_; }

 protected:
  Review review_;
};

class Match {
 public:
  // Plays up to the person's first turn.
  Match(const Output& output, Board& board, bool you_start);

  // Null while the person is to move.
  std::optional<Status> ending() const { return ending_; }

  std::string question() const;

  // A move, or hint, undo or quit, which may be cut to one letter. Plays up to the next question.
  void answer(const std::string& words);

  // The same for a move alone. Returns whether the answer names one.
  bool play(const std::string& move);

 private:
  void proceed(bool is_your_turn);

  const Output& output_;
  Board& board_;
  int your_moves_ = 0;
  std::optional<Status> ending_;
};

}  // namespace vecgame
