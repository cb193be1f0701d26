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

std::vector<Turn> single_plies(const Game& game, const Position& position,
                               const std::vector<Move>& moves) {
  std::vector<Turn> turns;
  turns.reserve(moves.size());
  for (const Move move : moves) turns.push_back({{move}, after(position, game.tuples()[move])});
  return turns;
}

const Turn& turn_of(const std::vector<Turn>& turns, Move move) {
  const auto found = std::ranges::find(turns, move, [](const Turn& turn) { return turn.plies[0]; });
  return found != turns.end() ? *found : turns.front();
}

std::optional<Box> starts_by_rules(const Game& game, const Box& starts) {
  const StateNames& states = states_of(game);
  if (!is_refereed(game, false)) return std::nullopt;
  std::vector<Range> ranges = starts.ranges();
  if (!states.has_one_code(ranges)) return std::nullopt;
  if (has_role(game, starts.at(0), StateNames::Role::program)) return starts;
  if (std::ranges::max(states.code_at(starts.at(0))) > 0) return std::nullopt;
  for (std::size_t i = 0; i < states.start.size(); ++i)
    ranges[i] = {ranges[i].first + states.start[i], ranges[i].last + states.start[i]};
  return Box(ranges);
}

}  // namespace vecgame
