#include "interface/match/match.hpp"

#include "runtime/base/ascii.hpp"

namespace vecgame {

std::string Review::blame(std::size_t move, Outcome before, const std::string& better) {
  slip = move;
  return fmt::format(" You lost the game at move {}, with {}. Instead, {} would have {}.", move + 1,
                     moves[move].text, better, before == Outcome::win ? "won" : "kept the draw");
}

Match::Match(const Output& output, Board& board, bool you_start) : output_(output), board_(board) {
  proceed(you_start);
}

std::string Match::question() const {
  return fmt::format("Your move ({}, hint, undo or quit):", board_.move_form());
}

void Match::answer(const std::string& words) {
  const std::string word = ascii::lower_case(ascii::trimmed(words));
  if (word == "quit" || word == "q") {
    ending_ = Status::done;
  } else if (word == "hint" || word == "h") {
    board_.hint();
  } else if (word != "undo" && word != "u") {
    play(word);
  } else if (your_moves_ == 0) {
    output_.write("There is nothing to undo.\n");
  } else {
    --your_moves_;
    board_.take_back();
    board_.take_back();
    proceed(true);
  }
}

bool Match::play(const std::string& move) {
  if (!board_.play(move)) return false;
  ++your_moves_;
  proceed(false);
  return true;
}

void Match::proceed(bool is_your_turn) try {
  for (; board_.begin_turn(is_your_turn); is_your_turn = true) {
    if (is_your_turn) return;
    board_.play_best();
  }
  ending_ = Status::done;
} catch (const OutOfReach& reach) {
  output_.print("The solver cannot go on: {}.\n", output_.reason(reach.obstacle()));
  ending_ = Status::undecided;
}

}  // namespace vecgame
