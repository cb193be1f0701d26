// The guide for games whose moves are mostly forced. Its lines come with their loops folded.
#pragma once

#include "runtime/engines/leap/leaper.hpp"
#include "runtime/tools/play/guide.hpp"

namespace vecgame {

// The loser plays the moves that are not refuted at once, and so plays fair.
class LeapGuide final : public Guide {
 public:
  explicit LeapGuide(const Question& question);

  Engine engine() const override { return Engine::leap; }
  Outcome outcome(const Position& position) override;
  std::optional<Move> best_move(const Position& position) override;
  Outcome judge(const Position& position, Move move) override;
  Line best_line(const Position& start) override;

 private:
  Move pick(const Position& position, const std::vector<Move>& legal);
  void play_on(Line& line, Recording& recording);
  void play_out(Position position, Recording& recording);

  Leaper leaper_;
  std::optional<std::pair<Position, Outcome>> latest_;  // that was asked for
  std::uint64_t side_steps_;
};

}  // namespace vecgame
