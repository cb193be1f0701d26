// A match of a vector addition game.

#include "interface/playground/asks.hpp"
#include "interface/playground/replay.hpp"
#include "interface/report/match/tuple_board.hpp"

namespace vecgame::playground {
namespace {

void add_position(JsonObject& turn, const NamedGame& named, const Position& position) {
  const StateNames::Entry* state = named.states.find(position);
  const std::size_t count = state != nullptr ? named.states.registers : position.size();
  std::vector<Json> registers;
  registers.reserve(count);
  for (std::size_t i = 0; i < count; ++i)
    registers.push_back(JsonObject()
                            .add("name", named.game.coordinates()[i])
                            .add("value", std::to_string(position[i]))
                            .value());
  turn.add("position", named.position_text(position))
      .add("state", state != nullptr ? Json(state->text()) : Json())
      .add("registers", registers);
}

std::vector<Json> moves_on(const TupleBoard& board, const NamedGame& named) {
  std::vector<Json> moves;
  moves.reserve(board.legal_moves().size());
  for (const Move move : board.legal_moves()) {
    moves.push_back(JsonObject()
                        .add("label", named.label_at(board.positions().back(), move))
                        .add("tuple", named.change_text(move))
                        .add("leadsTo", named.position_text(board.position_after(move)))
                        .value());
  }
  return moves;
}

}  // namespace

Status ask_play(Exchange& exchange) {
  const LoadedGame loaded = exchange.load();
  const Starts starts = exchange.one_start(loaded);
  const bool misere = exchange.flag("misere");
  Replay replay(exchange);
  TupleBoard board(replay.output(), loaded, starts.played(starts.box.at(0)), Engine::automatic,
                   misere, exchange.budget());
  replay.run(board);

  std::vector<std::string> plies;
  plies.reserve(board.played().size());
  for (const Move move : board.played())
    plies.push_back(loaded.move_text_at(board.positions()[plies.size()], move));
  JsonObject turn = replay.turn(plies, misere);
  add_position(turn, loaded, board.positions().back());
  turn.add("moves", replay.has_ended() ? std::vector<Json>{} : moves_on(board, loaded))
      .add("hinted", board.hinted() > 0 ? Json(board.hinted()) : Json());
  exchange.give(turn);
  return replay.status();
}

}  // namespace vecgame::playground
