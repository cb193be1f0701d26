#pragma once

#include <vector>

#include <vecgame/requests/explain.hpp>

#include "interface/match/match.hpp"
#include "runtime/game/honest_turns.hpp"

namespace vecgame {

// A vector addition game or a program, whose moves are picked from a numbered list.
class TupleBoard final : public Board {
 public:
  TupleBoard(const Output& output, const PlayRequest& request)
      : output_(output),
        match_(vecgame::play(request)),
        game_(match_.finite ? *match_.finite : request.game),
        positions_{match_.start} {}

  bool begin_turn(bool is_yours) override;
  std::string move_form() const override { return "a number"; }
  bool play(const std::string& answer) override;
  void play_best() override;
  void hint() override;
  void take_back() override;

  // The finite game that the moves belong to.
  const Game& game() const { return game_; }

  // So far. Each move ended the turn that began at the position of its index.
  const std::vector<Position>& positions() const { return positions_; }
  const std::vector<Move>& played() const { return played_; }

  // Those that the player to move has.
  const std::vector<Turn>& turns() const { return turns_; }

  // The number of the move that the latest hint gave, or 0.
  std::size_t hinted() const { return hinted_; }

 private:
  std::string text_of(const Turn& turn) const;
  void make(const Turn& turn);

  const Output& output_;
  PlayResult match_;
  const Game& game_;
  std::vector<Position> positions_;
  std::vector<Move> played_;
  std::vector<Turn> turns_;
  std::size_t hinted_ = 0;
};

}  // namespace vecgame
