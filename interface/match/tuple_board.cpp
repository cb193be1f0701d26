#include "interface/match/tuple_board.hpp"

#include <algorithm>
#include <charconv>

namespace vecgame {

bool TupleBoard::begin_turn(bool is_yours) {
  const Position& position = positions_.back();
  if (is_too_large(position)) throw OutOfReach(Limit::number_size);
  moves_ = match_.opponent->legal_moves(position);
  if (is_yours || moves_.empty()) output_.print("Position: {}\n", position_text(game_, position));
  if (moves_.empty()) {
    output_.print("{} no move. {}\n", is_yours ? "You have" : "The solver has",
                  is_yours == match_.misere ? "You win." : "The solver wins.");
  }
  for (std::size_t i = 0; is_yours && i < moves_.size(); ++i) {
    output_.print("{:4}. {}  ->  {}\n", i + 1, move_text_at(game_, position, moves_[i]),
                  position_text(game_, position_after(moves_[i])));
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
  const std::optional<Move> move = match_.opponent->best_move(positions_.back());
  if (!move) throw OutOfReach(match_.opponent->limit());
  output_.print("The solver plays {}\n", move_text_at(game_, positions_.back(), *move));
  make(*move);
}

void TupleBoard::hint() {
  const Outcome outcome = match_.opponent->outcome(positions_.back());
  const auto best =
      outcome == Outcome::undecided ? std::nullopt : match_.opponent->best_move(positions_.back());
  if (!best) return output_.print("No hint: {}.\n", output_.reason(match_.opponent->limit()));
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
