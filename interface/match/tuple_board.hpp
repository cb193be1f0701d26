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
  std::optional<std::string> forced_move() const override;

  // The finite game that the moves belong to.
  const Game& game() const { return game_; }
  const Position& position() const { return positions_.back(); }
  bool is_by_rules() const { return match_.by_rules; }

  // Those that the player to move has.
  const std::vector<Turn>& turns() const { return turns_; }

  // In a program's own terms, these have no word of the referee's.
  std::string text_of(const Turn& turn) const { return text_of(position(), turn); }
  std::string text_of(const Position& position) const;

 private:
  std::string text_of(const Position& position, const Turn& turn) const;
  std::vector<Turn> turns_at(const Position& position) const;
  void make(const Turn& turn, bool is_yours);
  std::string ending(bool is_yours);
  std::string slip();

  const Output& output_;
  PlayResult match_;
  const Game& game_;
  std::vector<Position> positions_;  // before each move so far, and now
  std::vector<Turn> turns_;
};

}  // namespace vecgame
