#include "compiler/report/match.hpp"

#include "runtime/text/ascii.hpp"

namespace vecgame {

Match::Match(const Audience& audience, Board& board, bool you_start)
    : audience_(audience), board_(board) {
  proceed(you_start);
}

std::string Match::question() const {
  return fmt::format("Your move ({}, hint, undo or quit):", board_.move_form());
}

void Match::answer(const std::string& words) {
  const std::string word = ascii::lower_case(ascii::trimmed(words));
  if (word == "quit" || word == "q") {
    ending_ = Standing::done;
  } else if (word == "hint" || word == "h") {
    board_.hint();
  } else if (word != "undo" && word != "u") {
    play(word);
  } else if (your_moves_ == 0) {
    audience_.write("There is nothing to undo.\n");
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
  ending_ = Standing::done;
} catch (const OutOfReach& reach) {
  audience_.print("The solver cannot go on: {}.\n", audience_.reason(reach.obstacle()));
  ending_ = Standing::undecided;
}

}  // namespace vecgame
