#include <algorithm>
#include <string>

#include <cairo-pdf.h>

#include "interface/report/plots/figure.hpp"
#include "interface/report/plots/raster/pen.hpp"

namespace vecgame {
namespace {

Surface cell_image(const Grid& grid, std::size_t side, const Budget& budget) {
  const std::size_t width = side * grid.across.count;
  const std::size_t height = side * grid.up.count;
  Surface image = new_image(CAIRO_FORMAT_RGB24, static_cast<int>(width), static_cast<int>(height));
  auto* pixels = reinterpret_cast<std::uint32_t*>(cairo_image_surface_get_data(image.get()));
  const std::size_t stride = cairo_image_surface_get_stride(image.get()) / sizeof *pixels;
  const std::vector<std::uint32_t> colours = grid.colours();
  Cells::Reader reader = grid.reader();
  for (std::size_t y = 0; y < height; ++y) {
    budget.check();
    std::uint32_t* pixel = &pixels[y * stride];
    for (const std::uint8_t shade : reader.row((height - 1 - y) / side))
      pixel = std::fill_n(pixel, side, colours[shade]);
  }
  cairo_surface_mark_dirty(image.get());
  return image;
}

void paint_cells(cairo_t* pen, const Grid& grid, const Figure& figure, const Budget& budget) {
  const int side = image_magnification(grid.across.count, grid.up.count);
  const double scale = static_cast<double>(figure.cell) / side;
  const Surface image = cell_image(grid, side, budget);
  cairo_save(pen);
  cairo_translate(pen, figure.cells.left, figure.cells.top);
  cairo_scale(pen, scale, scale);
  cairo_set_source_surface(pen, image.get(), 0, 0);
  cairo_pattern_set_filter(cairo_get_source(pen), CAIRO_FILTER_NEAREST);
  cairo_paint(pen);
  cairo_restore(pen);
}

// Nothing may be thrown through Cairo.
cairo_status_t append_to_file(void* file, const unsigned char* bytes, unsigned count) try {
  static_cast<std::string*>(file)->append(reinterpret_cast<const char*>(bytes), count);
  return CAIRO_STATUS_SUCCESS;
} catch (const std::bad_alloc&) {
  return CAIRO_STATUS_NO_MEMORY;
}

}  // namespace

void write_pdf(const Grid& grid, const Figure& figure, const Budget& budget, const Writer& write) {
  const double scale = figure.points_per_pixel();
  std::string file;
  const Surface page(cairo_pdf_surface_create_for_stream(
                         append_to_file, &file, figure.width * scale, figure.height * scale),
                     cairo_surface_destroy);
  const Pen pen(cairo_create(page.get()), cairo_destroy);
  const auto set_colour = [&](std::uint32_t colour) {
    const auto channel = [&](int shift) { return (colour >> shift & 0xff) / 255.0; };
    cairo_set_source_rgb(pen.get(), channel(16), channel(8), channel(0));
  };
  cairo_scale(pen.get(), scale, scale);
  paint_cells(pen.get(), grid, figure, budget);
  for (const auto [area, shade] : figure.patches) {
    set_colour(grid.shades[shade].colour);
    cairo_rectangle(pen.get(), area.left, area.top, area.width, area.height);
    cairo_fill(pen.get());
  }
  draw_overlay(pen.get(), figure, set_colour);
  cairo_surface_finish(page.get());
  check_cairo(cairo_surface_status(page.get()));
  write(file);
}

}  // namespace vecgame
