#include "interface/report/plots/raster/picture.hpp"

#include <algorithm>
#include <string>

#include "interface/report/plots/figure.hpp"

namespace vecgame {
namespace {

// The figure of the image that an SVG embeds: the cells alone, magnified.
Figure image_figure(const Grid& grid) {
  Figure image = bare_figure(grid);
  image.cell = image_magnification(image.width, image.height);
  image.cells.width = image.width *= image.cell;
  image.cells.height = image.height *= image.cell;
  return image;
}

}  // namespace

// A PNG is made in strips. An SVG holds its image, which is at most a byte a pixel, and then that
// as text. For a PDF, Cairo takes four bytes a pixel, and copies three of them.
std::uint64_t drawing_memory(PictureFormat format, int width, int height) {
  const std::uint64_t strips = (1 << 19) + 100 * std::uint64_t{1} * std::max(width, height);
  const std::uint64_t side = image_magnification(width, height);
  const int bytes_per_pixel = format == PictureFormat::pdf   ? 8
                              : format == PictureFormat::svg ? 3
                                                             : 0;
  return strips + side * width * side * height * bytes_per_pixel;
}

void draw_picture(PictureFormat format, const Grid& grid, bool bare, const Budget& budget,
                  const Writer& write) {
  const Figure figure = bare ? bare_figure(grid) : full_figure(grid);
  if (format == PictureFormat::png) return write_png(grid, figure, budget, write);
  if (format == PictureFormat::pdf) return write_pdf(grid, figure, budget, write);
  std::string image;
  write_png(grid, image_figure(grid), budget, [&](std::string_view piece) { image += piece; });
  write_svg(grid, figure, image, write);
}

}  // namespace vecgame
