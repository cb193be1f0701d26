#pragma once

#include <cstdint>

namespace vecgame {

// Throws Error if a game of this size would pass a limit. Call it before building a large one.
void check_game_size(std::uint64_t coordinates, std::uint64_t tuples);

}  // namespace vecgame
