// The one part that needs Cairo. A build without it has these functions refuse.
#pragma once

#include <cstdint>
#include <string>

#include "compiler/report/grid.hpp"
#include "runtime/budget/budget.hpp"

namespace vecgame {

// The memory that drawing a grid of this size takes. Throws Error if this build cannot draw.
std::uint64_t png_memory(int width, int height);

// The bytes of the file. A `bare` picture has one pixel a cell and nothing else. Throws OutOfReach
// when the time is up.
std::string draw_png(const Grid& grid, bool bare, const Budget& budget);

}  // namespace vecgame
