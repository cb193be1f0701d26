#pragma once

#include <vector>

#include "compiler/report/match.hpp"
#include "runtime/game/notation.hpp"
#include "runtime/play/guide.hpp"

namespace vecgame {

// A vector addition game, whose moves are picked from a numbered list.
class TupleBoard final : public Board {
 public:
  TupleBoard(const Audience& audience, const NamedGame& named, const Position& start, Engine engine,
             bool misere, const Budget& budget)
      : audience_(audience),
        named_(named),
        guide_(make_guide(named.game, start, engine, misere, Loser::tries_anything, budget)),
        positions_{start} {}

  bool begin_turn(bool is_yours) override;
  std::string move_form() const override { return "a number"; }
  bool play(const std::string& answer) override;
  void play_best() override;
  void hint() override;
  void take_back() override { positions_.pop_back(); }

 private:
  Position position_after(Move move) const {
    return after(positions_.back(), named_.game.tuples()[move]);
  }

  const Audience& audience_;
  const NamedGame& named_;
  std::unique_ptr<Guide> guide_;
  std::vector<Position> positions_;  // so far
  std::vector<Move> moves_;          // that are legal this turn
};

}  // namespace vecgame
