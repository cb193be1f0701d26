// A row of pixels is white paper, then cells and patches, then an overlay that Cairo draws. Only a
// strip of the overlay exists at a time, and no more of the picture than a row.
#include "interface/report/plots/raster/png.hpp"

#include <algorithm>
#include <optional>

#include "interface/report/plots/raster/pen.hpp"
#include "interface/report/plots/raster/png_writer.hpp"

namespace vecgame {
namespace {

// Rays, lines and type, as a byte a pixel: 0 where there is none, and from 1 for white to 255 for
// ink.
class Overlay {
 public:
  // Appends its greys to the palette. Large type needs no smoothing, and without the greys for that
  // a pixel takes half the bits.
  Overlay(const Figure& figure, std::vector<std::uint32_t>& palette)
      : figure_(figure),
        strip_(new_image(CAIRO_FORMAT_A8, figure.width, strip_height)),
        white_(static_cast<std::uint8_t>(palette.size())),
        greys_(figure.em < 64 ? 12 : 2) {
    for (std::uint32_t grey = 0; grey < greys_; ++grey)
      palette.push_back(0x010101 * (0xff - (0xff - (Figure::ink & 0xff)) * grey / (greys_ - 1)));
  }

  std::uint8_t white() const { return white_; }

  // Must be called for each row in turn, from the top.
  void draw_over(std::uint8_t* pixels, int y) {
    if (y % strip_height == 0) draw_strip(y);
    const std::uint8_t* overlay =
        cairo_image_surface_get_data(strip_.get()) +
        std::ptrdiff_t{y % strip_height} * cairo_image_surface_get_stride(strip_.get());
    const auto over = [white = white_, greys = greys_](std::uint8_t mark, std::uint8_t pixel) {
      const auto grey = static_cast<std::uint8_t>(white + (mark * greys >> 8));
      return mark == 0 ? pixel : grey;
    };
    std::transform(overlay, overlay + figure_.width, pixels, pixels, over);
  }

 private:
  static constexpr int strip_height = 64;

  void draw_strip(int top) {
    const Pen pen(cairo_create(strip_.get()), cairo_destroy);
    cairo_set_operator(pen.get(), CAIRO_OPERATOR_CLEAR);
    cairo_paint(pen.get());
    cairo_translate(pen.get(), 0, -top);
    cairo_set_operator(pen.get(), CAIRO_OPERATOR_OVER);
    draw_overlay(pen.get(), figure_, [&](std::uint32_t colour) {
      cairo_set_source_rgba(pen.get(), 0, 0, 0, colour == Figure::ink ? 1 : 1 / 255.0);
    });
    cairo_surface_flush(strip_.get());
  }

  const Figure& figure_;
  Surface strip_;
  std::uint8_t white_;
  std::uint8_t greys_;
};

bool spans(Figure::Area area, int y) {
  return area.top <= y && y < area.top + area.height;
}

void magnify(std::span<const std::uint8_t> shades, int side, std::uint8_t* pixels) {
  if (side == 1) {
    std::ranges::copy(shades, pixels);
    return;
  }
  for (const std::uint8_t shade : shades) pixels = std::fill_n(pixels, side, shade);
}

}  // namespace

void write_png(const Grid& grid, const Figure& figure, const Budget& budget, const Writer& write) {
  std::vector<std::uint32_t> palette = grid.colours();
  std::optional<Overlay> overlay;
  if (!figure.lines.empty()) overlay.emplace(figure, palette);
  PngWriter file(write);
  file.begin(figure.width, figure.height, palette);
  Cells::Reader reader = grid.reader();
  std::vector<std::uint8_t> pixels(static_cast<std::size_t>(figure.width) + 8);
  for (int y = 0; y < figure.height; ++y) {
    budget.check();
    if (overlay) std::ranges::fill(pixels, overlay->white());
    if (spans(figure.cells, y))
      magnify(reader.row(grid.up.count - 1 - (y - figure.cells.top) / figure.cell), figure.cell,
              &pixels[figure.cells.left]);
    for (const auto [area, shade] : figure.patches) {
      if (spans(area, y))
        std::fill_n(&pixels[area.left], area.width, static_cast<std::uint8_t>(shade));
    }
    if (overlay) overlay->draw_over(pixels.data(), y);
    file.add_row(pixels);
  }
  file.finish();
}

}  // namespace vecgame
