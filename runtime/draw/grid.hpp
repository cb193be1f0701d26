// A grid of coloured cells as a PNG, with axes and a legend.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace vecgame {

struct Grid {
  struct Axis {
    std::string name;
    std::int64_t first;
    int count;
  };

  struct Shade {
    char key;
    std::uint32_t colour;  // 0xRRGGBB
    std::string meaning;
  };

  Axis across;
  Axis up;
  std::string cells;  // a shade's key for each, column by column from the bottom left
  std::vector<Shade> shades;
};

// The bytes of the file. A `bare` picture has one pixel a cell and nothing else.
std::string draw_grid(const Grid& grid, bool bare);

}  // namespace vecgame
