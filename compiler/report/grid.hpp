// A grid of coloured cells, with axes and a legend.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "runtime/game/box.hpp"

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

// The outcomes of a box whose first two coordinates vary. The rarer outcome gets the dark shade, so
// the picture also reads in grey, unless it is for a script and must keep its colours.
Grid outcome_grid(const Game& game, const Box& box, std::string outcomes, bool keeps_colours);

}  // namespace vecgame
