// A grid of coloured cells, over the first two coordinates of a box.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include <vecgame/box.hpp>
#include <vecgame/solve.hpp>

#include "interface/report/plots/cells.hpp"

namespace vecgame {

struct Grid {
  struct Axis {
    std::string name;
    std::int64_t first;
    int count;
  };

  struct Shade {
    Cells::Key key;
    std::uint32_t colour;  // 0xRRGGBB
    std::string meaning;   // empty for a step of the scale
  };

  // The shades without a meaning stand for `step` values each, from 1 to `last`.
  struct Scale {
    std::int64_t step = 0;
    std::int64_t last = 0;
  };

  Grid(const Game& game, const Box& box, std::size_t keys, const Budget& budget);

  std::vector<std::uint32_t> colours() const;
  // Reads the cells row by row, as indices into `shades`.
  Cells::Reader reader() const;

  Axis across;
  Axis up;
  Cells cells;
  std::string title;  // of the legend
  std::vector<Shade> shades;
  Scale scale;
  std::vector<std::array<std::int64_t, 2>> rays;  // directions from the origin
};

class OutcomePainter {
 public:
  OutcomePainter(const Game& game, const Box& box, const Budget& budget)
      : grid_(game, box, 4, budget) {}

  bool take(std::string_view letters);

  // The rarer outcome gets the dark shade, so that the picture also reads in grey. With
  // `keeps_colours`, which suits scripts, wins are always dark.
  Grid& finish(const Totals& totals, bool keeps_colours);

 private:
  Grid grid_;
  std::vector<Cells::Key> keys_;
};

// Value 0, the losses, has a shade to itself. If the others are many, neighbours share one.
class ValuePainter {
 public:
  ValuePainter(const Game& game, const Box& box, const Budget& budget)
      : grid_(game, box, game.tuples().size() + 2, budget) {}

  bool take(std::span<const NimValue> values);
  Grid& finish();

 private:
  Grid grid_;
  std::vector<Cells::Key> keys_;
  NimValue greatest_ = 0;
  bool has_values_ = false;
  int halvings_ = 0;  // 2^halvings values share a shade
};

}  // namespace vecgame
