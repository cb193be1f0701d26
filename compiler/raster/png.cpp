#include "compiler/raster/png.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <numbers>
#include <utility>

#include <cairo.h>
#include <vecgame/error.hpp>

#include "runtime/text/printable.hpp"

namespace vecgame {
namespace {

// Small grids are magnified to about this many pixels.
constexpr int wanted_side = 900;
constexpr std::uint32_t ink = 0x222222;

using Surface = std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)>;

// After a failure Cairo ignores every call, so a picture is whole only if this passes at the end.
void check(cairo_status_t status) {
  if (status == CAIRO_STATUS_NO_MEMORY) throw std::bad_alloc();
  if (status != CAIRO_STATUS_SUCCESS)
    throw Error(std::string("cannot draw the picture: ") + cairo_status_to_string(status));
}

Surface new_surface(int width, int height) {
  Surface surface(cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height),
                  cairo_surface_destroy);
  check(cairo_surface_status(surface.get()));
  return surface;
}

// Gives each cell a square of pixels, from `left` and `top`. The cells lie column by column and the
// pixels row by row, so a strip of columns is turned at a time, which stays in cache.
void draw_cells(const Grid& grid, const Surface& surface, int cell, int left, int top,
                const Budget& budget) {
  constexpr int strip = 64;
  std::array<std::uint32_t, 256> colours{};
  for (const Grid::Shade& shade : grid.shades)
    colours[static_cast<unsigned char>(shade.key)] = shade.colour;
  cairo_surface_flush(surface.get());
  auto* pixels = reinterpret_cast<std::uint32_t*>(cairo_image_surface_get_data(surface.get()));
  const std::size_t stride = cairo_image_surface_get_stride(surface.get()) / sizeof *pixels;
  const std::size_t height = grid.up.count;
  for (int first = 0; first < grid.across.count; first += strip) {
    budget.check();
    for (std::size_t y = 0; y < height * cell; ++y) {
      const char* cells = &grid.cells[height - 1 - y / cell];
      for (std::size_t x = first; std::cmp_less(x, std::min(first + strip, grid.across.count)); ++x)
        std::fill_n(&pixels[(top + y) * stride + left + x * cell], cell,
                    colours[static_cast<unsigned char>(cells[x * height])]);
    }
  }
  cairo_surface_mark_dirty(surface.get());
}

// Cairo writes a few kilobytes at a time, and stops at the first refusal.
std::string to_png(const Surface& surface, const Budget& budget) {
  struct File {
    const Budget& budget;
    std::string bytes;
  } file{budget};
  const auto append = [](void* target, const unsigned char* data, unsigned length) {
    File& into = *static_cast<File*>(target);
    into.bytes.append(reinterpret_cast<const char*>(data), length);
    return into.budget.expired() == Limit::none ? CAIRO_STATUS_SUCCESS : CAIRO_STATUS_WRITE_ERROR;
  };
  const cairo_status_t status = cairo_surface_write_to_png_stream(surface.get(), append, &file);
  if (status == CAIRO_STATUS_WRITE_ERROR) budget.check();
  check(status);
  return std::move(file.bytes);
}

// The origin is the grid's bottom left corner, and `em` is the height of the type.
class Figure {
 public:
  explicit Figure(const Grid& grid)
      : grid_(grid),
        cell_(std::clamp(wanted_side / std::max(grid.across.count, grid.up.count), 1, 60)),
        width_(cell_ * grid.across.count),
        height_(cell_ * grid.up.count),
        em_(std::max(22, std::max(width_, height_) / 42)),
        left_(em_ * (3 + digits(grid.up) * 3 / 5)),
        surface_(
            new_surface(left_ + std::max(width_, 24 * em_) + em_ * (1 + digits(grid.across) / 3),
                        height_ + 8 * em_)),
        pen_(cairo_create(surface_.get()), cairo_destroy) {
    set_colour(0xffffff);
    cairo_paint(pen());
    cairo_translate(pen(), left_, height_ + 3 * em_);
    cairo_select_font_face(pen(), "Helvetica", CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_NORMAL);
    cairo_set_font_size(pen(), em_);
    cairo_set_line_width(pen(), em_ / 16.0);
  }

  std::string finish(const Budget& budget) {
    draw_cells(grid_, surface_, cell_, left_, 3 * em_, budget);
    draw_axes();
    draw_legend();
    check(cairo_status(pen()));
    return to_png(surface_, budget);
  }

 private:
  static int digits(const Grid::Axis& axis) {
    return static_cast<int>(std::to_string(axis.first + axis.count).size());
  }

  cairo_t* pen() const { return pen_.get(); }

  void set_colour(std::uint32_t colour) {
    const auto channel = [&](int shift) { return (colour >> shift & 0xff) / 255.0; };
    cairo_set_source_rgb(pen(), channel(16), channel(8), channel(0));
  }

  void frame(double x, double y, double width, double height) {
    set_colour(ink);
    cairo_rectangle(pen(), x, y, width, height);
    cairo_stroke(pen());
  }

  // `anchor` is the share of the text that lies left of x. Returns its width.
  double write(const std::string& text, double x, double y, double anchor) {
    cairo_text_extents_t extents;
    cairo_text_extents(pen(), text.c_str(), &extents);
    cairo_move_to(pen(), x - anchor * extents.x_advance, y + 0.35 * em_);
    cairo_show_text(pen(), text.c_str());
    return extents.x_advance;
  }

  // Calls mark(label, pixels along the axis) at round values, at least `gap` pixels apart.
  void for_each_tick(const Grid::Axis& axis, int gap, const auto& mark) const {
    std::int64_t step = 1;
    for (int round = 0; step * cell_ < gap; ++round)
      step = round % 3 == 1 ? step / 2 * 5 : step * 2;
    for (std::int64_t i = (step - axis.first % step) % step; i < axis.count; i += step) {
      mark(std::to_string(axis.first + i), (static_cast<double>(i) + 0.5) * cell_);
    }
  }

  void draw_axes() {
    frame(0, -height_, width_, height_);
    const int gap = em_ * (2 + std::max(digits(grid_.across), digits(grid_.up)) * 3 / 5);
    for_each_tick(grid_.across, gap, [&](const std::string& label, double x) {
      frame(x, 0, 0, 0.3 * em_);
      write(label, x, 1.1 * em_, 0.5);
    });
    for_each_tick(grid_.up, gap, [&](const std::string& label, double y) {
      frame(0, -y, -0.3 * em_, 0);
      write(label, -0.6 * em_, -y, 1);
    });
    write(printable(grid_.across.name), width_ / 2.0, 2.8 * em_, 0.5);
    cairo_save(pen());
    cairo_rotate(pen(), -std::numbers::pi / 2);
    write(printable(grid_.up.name), height_ / 2.0, 1.2 * em_ - left_, 0.5);
    cairo_restore(pen());
  }

  void draw_legend() {
    const double top = -height_ - 2.0 * em_;
    double x = 0;
    for (const Grid::Shade& shade : grid_.shades) {
      if (grid_.cells.find(shade.key) == std::string::npos) continue;
      set_colour(shade.colour);
      cairo_rectangle(pen(), x, top, em_, em_);
      cairo_fill(pen());
      frame(x, top, em_, em_);
      x += 2.6 * em_ + write(shade.meaning, x + 1.4 * em_, top + 0.5 * em_, 0);
    }
  }

  const Grid& grid_;
  int cell_;
  int width_;
  int height_;
  int em_;
  int left_;
  Surface surface_;
  std::unique_ptr<cairo_t, decltype(&cairo_destroy)> pen_;
};

}  // namespace

// Four bytes a pixel, with margins, and a fifth for the file.
std::uint64_t png_memory(int width, int height) {
  const int side = std::max({width, height, wanted_side});
  const int cell = std::clamp(wanted_side / std::max(width, height), 1, 60);
  return 5 * static_cast<std::uint64_t>(std::max(cell * width, 3 * side / 5) + side / 4) *
         static_cast<std::uint64_t>(cell * height + side / 5);
}

std::string draw_png(const Grid& grid, bool bare, const Budget& budget) {
  if (!bare) return Figure(grid).finish(budget);
  const Surface surface = new_surface(grid.across.count, grid.up.count);
  draw_cells(grid, surface, 1, 0, 0, budget);
  return to_png(surface, budget);
}

}  // namespace vecgame
