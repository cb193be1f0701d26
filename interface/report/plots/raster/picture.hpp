// The one part that needs Cairo, Fontconfig and libpng. Without them, these functions refuse.
#pragma once

#include <cstdint>

#include <vecgame/requests/plot.hpp>

#include "interface/report/plots/grid.hpp"
#include "runtime/base/budget.hpp"

namespace vecgame {

// The memory that drawing a grid of this size takes. Throws Error if this build cannot draw.
std::uint64_t drawing_memory(PictureFormat format, int width, int height);

// A `bare` picture has the cells and nothing else. Throws OutOfReach when the time is up.
void draw_picture(PictureFormat format, const Grid& grid, bool bare, const Budget& budget,
                  const Writer& write);

}  // namespace vecgame
