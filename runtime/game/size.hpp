#pragma once

#include <cstddef>

namespace vecgame {

// Throws Error if a game of this size would pass a limit. Call it before building a large one.
void check_game_size(std::size_t coordinates, std::size_t tuples);

}  // namespace vecgame
