#include "runtime/game/honest_turns.hpp"

#include <algorithm>
#include <utility>

#include "runtime/game/moves.hpp"

namespace vecgame {
namespace {

using Role = StateNames::Role;

std::vector<Move> moves_in_place(const Game& game, const Position& position) {
  const Position code = states_of(game).code_at(position);
  std::vector<Move> moves;
  for (Move move = 0; move < game.tuples().size(); ++move) {
    const Tuple& tuple = game.tuples()[move];
    if (is_legal(position, tuple) && states_of(game).origin(tuple) == code) moves.push_back(move);
  }
  return moves;
}

// In a state of the referee's the opponent can always concede, and has a second move only if the
// claim was false.
void complete_turn(const Game& game, const Turn& begun, std::vector<Turn>& turns) {
  const auto extended = [&](Turn turn, Move move) {
    turn.plies.push_back(move);
    turn.result = after(std::move(turn.result), game.tuples()[move]);
    return turn;
  };
  if (is_too_large(begun.result)) return;
  const std::vector<Move> moves = moves_in_place(game, begun.result);
  if (begun.plies.size() % 2 == 1 && moves.size() > 1) return;
  for (const Move move : moves) {
    Turn turn = extended(begun, move);
    if (has_role(game, turn.result, Role::referee)) {
      complete_turn(game, turn, turns);
    } else {
      turns.push_back(std::move(turn));
    }
  }
}

}  // namespace

bool has_role(const Game& game, const Position& position, Role role) {
  const StateNames::Entry* entry = states_of(game).find(position);
  return entry != nullptr && entry->role == role;
}

std::vector<Turn> honest_turns(const Game& game, const Position& position) {
  const bool is_opening = std::ranges::max(states_of(game).code_at(position)) == 0;
  std::vector<Turn> turns;
  if (is_opening || has_role(game, position, Role::program))
    complete_turn(game, {{}, position}, turns);
  return turns;
}

}  // namespace vecgame
