// The honest game as a vector addition game of its own, for the engines that know only tuples.
//
// Its coordinates are the counters, and then a few *banks* of two. Each control has a code in one
// bank, (j, m - j) for the j-th of m, and no code covers another. A move takes one code and puts
// another into a different bank, so it is legal only in its own control, and nobody can cheat.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <vector>

#include <vecgame/box.hpp>

#include "runtime/engines/honest/honest_game.hpp"

namespace vecgame {

struct RestatedGame {
  Game game;
  std::vector<Range> ranges;  // the starts, which have the outcomes of the original ones
  std::vector<Move> original_moves;
  std::unique_ptr<HonestGame> honest;
  std::map<Control, Position> codes;  // with 0 at the counters
  Control start;

  // Null if honest play from the starts never reaches the position's control.
  std::optional<Position> restated(const Position& original) const;
};

// For normal play from the starts. Null if it meets no cheat, or too many controls, or if the
// starts differ in their control. Throws OutOfReach, but only when the time is up.
std::unique_ptr<RestatedGame> restate(const Game& game, const std::vector<Range>& starts,
                                      const Budget& budget);

}  // namespace vecgame
