#pragma once

#include <vecgame/game.hpp>

#include "runtime/text/source.hpp"

namespace vecgame {

Game read_json(const Source& source);

}  // namespace vecgame
