// A match of a vector addition game.

#include "interface/match/tuple_board.hpp"
#include "interface/playground/asks.hpp"
#include "interface/playground/replay.hpp"

namespace vecgame::playground {
namespace {

void add_position(JsonObject& turn, const Game& game, const Position& position) {
  const StateNames::Entry* state = states_of(game).find(position);
  const std::size_t count = state != nullptr ? states_of(game).registers : position.size();
  std::vector<Json> registers;
  registers.reserve(count);
  for (std::size_t i = 0; i < count; ++i)
    registers.push_back(JsonObject()
                            .add("name", game.coordinates()[i])
                            .add("value", std::to_string(position[i]))
                            .value());
  turn.add("position", position_text(game, position))
      .add("state", state != nullptr ? Json(state->text()) : Json())
      .add("registers", registers);
}

std::vector<Json> moves_on(const TupleBoard& board, const Game& game) {
  std::vector<Json> moves;
  moves.reserve(board.legal_moves().size());
  for (const Move move : board.legal_moves()) {
    moves.push_back(JsonObject()
                        .add("label", label_at(game, board.positions().back(), move))
                        .add("tuple", change_text(game, move))
                        .add("leadsTo", position_text(game, board.position_after(move)))
                        .value());
  }
  return moves;
}

}  // namespace

Status ask_play(Exchange& exchange) {
  const Game game = exchange.load();
  const PlayRequest request{game, exchange.starts(game), exchange.options()};
  Replay replay(exchange);
  TupleBoard board(replay.output(), request);
  replay.run(board);

  std::vector<std::string> plies;
  plies.reserve(board.played().size());
  for (const Move move : board.played())
    plies.push_back(move_text_at(game, board.positions()[plies.size()], move));
  JsonObject turn = replay.turn(plies, request.options.misere);
  add_position(turn, game, board.positions().back());
  turn.add("moves", replay.has_ended() ? std::vector<Json>{} : moves_on(board, game))
      .add("hinted", board.hinted() > 0 ? Json(board.hinted()) : Json());
  exchange.give(turn);
  return replay.status();
}

}  // namespace vecgame::playground
