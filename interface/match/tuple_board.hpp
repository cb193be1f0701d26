#pragma once

#include <vector>

#include <vecgame/requests/explain.hpp>

#include "interface/match/match.hpp"
#include "runtime/game/moves.hpp"
#include "runtime/game/notation.hpp"

namespace vecgame {

// A vector addition game, whose moves are picked from a numbered list.
class TupleBoard final : public Board {
 public:
  TupleBoard(const Output& output, const PlayRequest& request)
      : output_(output),
        game_(request.game),
        match_(vecgame::play(request)),
        positions_{match_.start} {}

  bool begin_turn(bool is_yours) override;
  std::string move_form() const override { return "a number"; }
  bool play(const std::string& answer) override;
  void play_best() override;
  void hint() override;
  void take_back() override;

  // So far. Each move was played at the position of its index.
  const std::vector<Position>& positions() const { return positions_; }
  const std::vector<Move>& played() const { return played_; }

  const std::vector<Move>& legal_moves() const { return moves_; }
  Position position_after(Move move) const {
    return after(positions_.back(), game_.tuples()[move]);
  }

  // The number of the move that the latest hint game, or 0.
  std::size_t hinted() const { return hinted_; }

 private:
  void make(Move move);

  const Output& output_;
  const Game& game_;
  PlayResult match_;
  std::vector<Position> positions_;
  std::vector<Move> played_;
  std::vector<Move> moves_;  // that are legal this turn
  std::size_t hinted_ = 0;
};

}  // namespace vecgame
