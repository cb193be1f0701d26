// The residue encoding: the state is a remainder of the second coordinate, so the game needs no
// coordinate beside the registers. docs/two-coordinates.md says why it is right.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "compiler/encode/residue/placement.hpp"

namespace vecgame::residue {

// The game that has the machine's outcome for every n >= 1. Throws Error past a limit.
Game encode(const Machine& machine);

// The game of one placement, or null if that fails one of the three conditions. Throws Error if the
// game would be too large.
std::optional<Game> game_of(const Skeleton& skeleton, const Placement& placement);

// Whether the game passes the three conditions, and so has the outcomes of the skeleton.
bool passes_conditions(const Game& game, const Skeleton& skeleton, const Placement& placement);

// Anneals the placement until the time is up, and offers each game with fewer tuples than before.
void seek_smaller_games(const Machine& machine, std::uint64_t seed, const Budget& budget,
                        const std::function<void(const Game&)>& offer);

}  // namespace vecgame::residue
