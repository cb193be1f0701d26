// A person against the machine. The front end asks the question, and passes on the answer.
#pragma once

#include <optional>
#include <string>

#include "interface/report/output/output.hpp"

namespace vecgame {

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
  virtual void take_back() = 0;  // the latest ply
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
