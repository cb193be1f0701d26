#include "interface/match/tuple_board.hpp"

#include <charconv>

namespace vecgame {

bool TupleBoard::begin_turn(bool is_yours) {
  const Position& position = positions_.back();
  if (is_too_large(position)) throw OutOfReach(Limit::number_size);
  turns_ = match_.by_rules ? honest_turns(game_, position)
                           : single_plies(game_, position, match_.opponent->legal_moves(position));
  if (is_yours || turns_.empty()) output_.print("Position: {}\n", position_text(game_, position));
  if (turns_.empty()) {
    output_.print("{} no move. {}\n", is_yours ? "You have" : "The solver has",
                  is_yours == match_.misere ? "You win." : "The solver wins.");
  }
  for (std::size_t i = 0; is_yours && i < turns_.size(); ++i) {
    output_.print("{:4}. {}  ->  {}\n", i + 1, text_of(turns_[i]),
                  position_text(game_, turns_[i].result));
  }
  return !turns_.empty();
}

bool TupleBoard::play(const std::string& answer) {
  const char* end = answer.data() + answer.size();
  std::size_t number = 0;
  if (std::from_chars(answer.data(), end, number).ptr != end || number < 1 ||
      number > turns_.size()) {
    output_.print("The moves are numbered 1 to {}.\n", turns_.size());
    return false;
  }
  make(turns_[number - 1]);
  return true;
}

void TupleBoard::play_best() {
  const std::optional<Move> move = match_.opponent->best_move(positions_.back());
  if (!move) throw OutOfReach(match_.opponent->limit());
  output_.print("The solver plays {}\n", text_of(turn_of(turns_, *move)));
  make(turn_of(turns_, *move));
}

void TupleBoard::hint() {
  const Outcome outcome = match_.opponent->outcome(positions_.back());
  const auto best =
      outcome == Outcome::undecided ? std::nullopt : match_.opponent->best_move(positions_.back());
  if (!best) return output_.print("No hint: {}.\n", output_.reason(match_.opponent->limit()));
  hinted_ = &turn_of(turns_, *best) - turns_.data() + 1;
  output_.print("Move {} {}.\n", hinted_,
                outcome == Outcome::win    ? "wins"
                : outcome == Outcome::draw ? "keeps the draw"
                : match_.by_rules          ? "is as good as any, since every move loses"
                                           : "lasts longest, but every move loses");
}

void TupleBoard::take_back() {
  positions_.pop_back();
  played_.pop_back();
}

std::string TupleBoard::text_of(const Turn& turn) const {
  return match_.by_rules ? move_text(game_, turn.plies.back())
                         : move_text_at(game_, positions_.back(), turn.plies[0]);
}

void TupleBoard::make(const Turn& turn) {
  positions_.push_back(turn.result);
  played_.push_back(turn.plies.back());
}

}  // namespace vecgame
