// Where everything in the picture of a grid goes, whatever the format. Lengths are in pixels, from
// the top left.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include <vecgame/text.hpp>

#include "interface/report/plots/grid.hpp"

namespace vecgame {

struct Figure {
  struct Area {
    int left;
    int top;
    int width;
    int height;
  };

  // A sample of a shade in the legend. Later patches cover earlier ones.
  struct Patch {
    Area area;
    std::size_t shade;
  };

  struct Line {
    double x1;
    double y1;
    double x2;
    double y2;
  };

  struct Label {
    std::string text;
    double x;  // on the baseline
    double y;
    double anchor;  // the share of the text that comes before that point: 0, 1/2 or 1
    bool runs_up = false;
  };

  static constexpr std::uint32_t ink = 0x222222;

  // On paper the type is 11 points high.
  double points_per_pixel() const { return 11.0 / em; }
  double line_width() const { return em / 16.0; }
  // A ray runs on a white band, so that it shows on any shade.
  double ray_width() const { return em / 9.0; }
  double ray_band_width() const { return em / 3.5; }

  int width;
  int height;
  int em;    // the height of the type
  int cell;  // the side of a cell
  Area cells;
  std::vector<Patch> patches;
  std::vector<Line> lines;
  std::vector<Line> rays;
  std::vector<Label> labels;
};

// With axes, a legend and the grid's rays.
Figure full_figure(const Grid& grid);

// The cells alone, a pixel each.
Figure bare_figure(const Grid& grid);

// The side of a cell, in pixels, in the image that an SVG or a PDF embeds. It is large enough that
// the cells stay sharp in a viewer which smooths images.
int image_magnification(int width, int height);

// Throws OutOfReach when the time is up.
void write_png(const Grid& grid, const Figure& figure, const Budget& budget, const Writer& write);

// Throws OutOfReach when the time is up.
void write_pdf(const Grid& grid, const Figure& figure, const Budget& budget, const Writer& write);

// `image` is a PNG of the cells alone. A shape for each would make a file of gigabytes.
void write_svg(const Grid& grid, const Figure& figure, std::string_view image, const Writer& write);

}  // namespace vecgame
