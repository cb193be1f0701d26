// The moves of a refereed program, as its own rules have them.
#pragma once

#include <optional>
#include <vector>

#include <vecgame/box.hpp>

#include "runtime/game/notation.hpp"

namespace vecgame {

// A move of the program: the plies that check its guard, and then the rule itself.
struct Turn {
  std::vector<Move> plies;
  Position result;
};

// Those whose guards hold. There are none in the referee's own states, or after a cheat.
std::vector<Turn> honest_turns(const Game& game, const Position& position);

// A turn of one ply for each move.
std::vector<Turn> single_plies(const Game& game, const Position& position,
                               const std::vector<Move>& moves);

// The turn that begins with the move. If none does, the move is a loser's cheat, and the first turn
// loses just as well. There must be one.
const Turn& turn_of(const std::vector<Turn>& turns, Move move);

// The starts as positions of the program's own rules, or null unless they are in one of its states
// or at its opening. The referee's opening is no move of a `start in` program, so play begins after
// it.
std::optional<Box> starts_by_rules(const Game& game, const Box& starts);

bool has_role(const Game& game, const Position& position, StateNames::Role role);

}  // namespace vecgame
