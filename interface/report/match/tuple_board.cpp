#include "interface/report/match/tuple_board.hpp"

#include <algorithm>
#include <charconv>

namespace vecgame {

bool TupleBoard::begin_turn(bool is_yours) {
  const Position& position = positions_.back();
  if (is_too_large(position)) throw OutOfReach(Limit::number_size);
  moves_ = guide_->index().legal_moves(position);
  if (is_yours || moves_.empty()) output_.print("Position: {}\n", named_.position_text(position));
  if (moves_.empty()) {
    output_.print("{} no move. {}\n", is_yours ? "You have" : "The solver has",
                    is_yours == guide_->is_misere() ? "You win." : "The solver wins.");
  }
  for (std::size_t i = 0; is_yours && i < moves_.size(); ++i) {
    output_.print("{:4}. {}  ->  {}\n", i + 1, named_.move_text_at(position, moves_[i]),
                    named_.position_text(position_after(moves_[i])));
  }
  return !moves_.empty();
}

bool TupleBoard::play(const std::string& answer) {
  const char* end = answer.data() + answer.size();
  std::size_t number = 0;
  if (std::from_chars(answer.data(), end, number).ptr != end || number < 1 ||
      number > moves_.size()) {
    output_.print("The moves are numbered 1 to {}.\n", moves_.size());
    return false;
  }
  make(moves_[number - 1]);
  return true;
}

void TupleBoard::play_best() {
  const std::optional<Move> move = guide_->best_move(positions_.back());
  if (!move) throw OutOfReach(guide_->limit());
  output_.print("The solver plays {}\n", named_.move_text_at(positions_.back(), *move));
  make(*move);
}

void TupleBoard::hint() {
  const Outcome outcome = guide_->outcome(positions_.back());
  const auto best =
      outcome == Outcome::undecided ? std::nullopt : guide_->best_move(positions_.back());
  if (!best) return output_.print("No hint: {}.\n", output_.reason(guide_->limit()));
  hinted_ = std::ranges::find(moves_, *best) - moves_.begin() + 1;
  output_.print("Move {} {}.\n", hinted_,
                  outcome == Outcome::win    ? "wins"
                  : outcome == Outcome::draw ? "keeps the draw"
                                             : "lasts longest, but every move loses");
}

void TupleBoard::take_back() {
  positions_.pop_back();
  played_.pop_back();
}

void TupleBoard::make(Move move) {
  positions_.push_back(position_after(move));
  played_.push_back(move);
}

}  // namespace vecgame
