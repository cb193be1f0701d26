#pragma once

#include <vecgame/requests/load.hpp>

#include "runtime/game/source_tuples.hpp"

namespace vecgame {

// Like load(). `source_tuples`, if any, receives how the text wrote the game.
Game load_as_written(const LoadRequest& request, SourceTuples* source_tuples);

}  // namespace vecgame
