#pragma once

#include <cstdint>

#include <vecgame/game.hpp>

#include "runtime/solve/statement.hpp"

namespace vecgame {

// A game with k = 2 that meets any claim for n from 1 to `last`, by listing the answers. The first
// player names a winning input and takes that much. Whatever is left, the second player takes.
Game table_game(const Statement& statement, std::int64_t last, const Budget& budget);

}  // namespace vecgame
