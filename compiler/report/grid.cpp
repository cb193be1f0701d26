#include "compiler/report/grid.hpp"

#include <algorithm>
#include <utility>

namespace vecgame {

Grid outcome_grid(const Game& game, const Box& box, std::string outcomes, bool keeps_colours) {
  const auto axis = [&](std::size_t i) {
    const Range range = box.ranges()[i];
    return Grid::Axis{game.coordinates()[i], range.first,
                      static_cast<int>(range.last - range.first + 1)};
  };
  const bool wins_are_dark =
      keeps_colours || std::ranges::count(outcomes, 'W') < std::ranges::count(outcomes, 'L');
  return {axis(0),
          axis(1),
          std::move(outcomes),
          {{'W', wins_are_dark ? 0x005a8dU : 0xd9ecf7U, "mover wins"},
           {'L', wins_are_dark ? 0xfdf0e6U : 0xa83c00U, "mover loses"},
           {'D', 0xa0a0a0, "draw"},
           {'?', 0x000000, "undecided"}}};
}

}  // namespace vecgame
