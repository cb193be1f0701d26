#include "interface/match/tuple_board.hpp"

#include <charconv>

#include "interface/api/explain.hpp"

namespace vecgame {

std::vector<Turn> TupleBoard::turns_at(const Position& position) const {
  return match_.by_rules ? honest_turns(game_, position)
                         : single_plies(game_, position, match_.opponent->legal_moves(position));
}

bool TupleBoard::begin_turn(bool is_yours) {
  if (is_too_large(position())) throw OutOfReach(Limit::number_size);
  turns_ = turns_at(position());
  if (is_yours || turns_.empty()) output_.print("Position: {}\n", text_of(position()));
  if (turns_.empty()) {
    output_.write(ending(is_yours));
    return false;
  }
  if (is_yours && review_.is_drawn) output_.write(draw_remark);
  for (std::size_t i = 0; is_yours && i < turns_.size(); ++i)
    output_.print("{:4}. {}  ->  {}\n", i + 1, text_of(turns_[i]), text_of(turns_[i].result));
  return true;
}

bool TupleBoard::play(const std::string& answer) {
  const char* end = answer.data() + answer.size();
  std::size_t number = 0;
  if (std::from_chars(answer.data(), end, number).ptr != end || number < 1 ||
      number > turns_.size()) {
    output_.print("The moves are numbered 1 to {}.\n", turns_.size());
    return false;
  }
  make(turns_[number - 1], true);
  return true;
}

void TupleBoard::play_best() {
  const std::optional<Move> move = match_.opponent->best_move(position());
  if (!move) throw OutOfReach(match_.opponent->limit());
  review_.is_drawn = match_.opponent->outcome(position()) == Outcome::draw;
  output_.print("The solver plays {}\n", text_of(turn_of(turns_, *move)));
  make(turn_of(turns_, *move), false);
}

void TupleBoard::hint() {
  const Outcome outcome = match_.opponent->outcome(position());
  const auto best =
      outcome == Outcome::undecided ? std::nullopt : match_.opponent->best_move(position());
  if (!best) return output_.print("No hint: {}.\n", output_.reason(match_.opponent->limit()));
  review_.hint = std::to_string(&turn_of(turns_, *best) - turns_.data() + 1);
  output_.print("Move {} {}.\n", review_.hint,
                outcome == Outcome::win    ? "wins"
                : outcome == Outcome::draw ? "keeps the draw"
                : match_.by_rules          ? "is as good as any, since every move loses"
                                           : "lasts longest, but every move loses");
}

void TupleBoard::take_back() {
  positions_.pop_back();
  review_.moves.pop_back();
  review_.is_drawn = false;
}

std::optional<std::string> TupleBoard::forced_move() const {
  return turns_.size() == 1 && !review_.is_drawn ? std::optional("1") : std::nullopt;
}

std::string TupleBoard::text_of(const Position& position, const Turn& turn) const {
  return match_.by_rules ? move_text(game_, turn.plies.back())
                         : move_text_at(game_, position, turn.plies[0]);
}

std::string TupleBoard::text_of(const Position& position) const {
  if (!match_.by_rules) return position_text(game_, position);
  if (has_role(game_, position, StateNames::Role::over)) return "the game is over";
  std::string text = position_text(game_, position);
  const StateNames::Entry* entry = states_of(game_).find(position);
  return entry != nullptr ? text.replace(0, entry->text().size(), entry->state) : text;
}

void TupleBoard::make(const Turn& turn, bool is_yours) {
  review_.moves.push_back({is_yours, text_of(turn)});
  positions_.push_back(turn.result);
}

// `is_yours` tells who has no move.
std::string TupleBoard::ending(bool is_yours) {
  const bool you_win = is_yours == match_.misere;
  review_.result = you_win ? Outcome::win : Outcome::loss;
  std::string cause = is_yours ? "You have no move." : "The solver has no move.";
  if (match_.by_rules && has_role(game_, position(), StateNames::Role::over)) {
    cause = "That ends the game.";
  } else if (const auto rules = resignations(game_, position());
             match_.by_rules && !rules.empty()) {
    cause = fmt::format("{} can only play {}.", is_yours ? "You" : "The solver", rules[0]);
  }
  return fmt::format("{} {}\n", cause, you_win ? "You win." : "The solver wins." + slip());
}

// The solver makes no mistake, so the last move from a position that was not lost is the one that
// lost.
std::string TupleBoard::slip() {
  for (std::size_t move = review_.moves.size(); move-- > 0;) {
    const Position& before = positions_[move];
    if (!review_.moves[move].is_yours || turns_at(before).size() == 1) continue;
    const Outcome outcome = match_.opponent->outcome(before);
    if (outcome == Outcome::loss) continue;
    const auto best =
        outcome == Outcome::undecided ? std::nullopt : match_.opponent->best_move(before);
    if (!best) return "";
    return review_.blame(move, outcome, text_of(before, turn_of(turns_at(before), *best)));
  }
  return lost_from_the_start;
}

}  // namespace vecgame
