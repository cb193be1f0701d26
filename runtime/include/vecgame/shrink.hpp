// Smaller games with the same claim.
#pragma once

#include <cstdint>

#include <vecgame/game.hpp>

namespace vecgame {

/// What to have fewest of. The other breaks ties.
enum class Goal { tuples, coordinates };

/// A game that meets the claim: for every n if it is proved, and else on its `range`.
struct Shrunk {
  Game game;
  bool is_proved;
};

}  // namespace vecgame
