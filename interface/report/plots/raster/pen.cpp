#include "interface/report/plots/raster/pen.hpp"

#include <new>
#include <numbers>

#include <vecgame/error.hpp>

#include "interface/report/plots/raster/text.hpp"

namespace vecgame {

void check_cairo(cairo_status_t status) {
  if (status == CAIRO_STATUS_NO_MEMORY) throw std::bad_alloc();
  if (status != CAIRO_STATUS_SUCCESS)
    throw Error(std::string("cannot draw the picture: ") + cairo_status_to_string(status));
}

Surface new_image(cairo_format_t format, int width, int height) {
  Surface surface(cairo_image_surface_create(format, width, height), cairo_surface_destroy);
  check_cairo(cairo_surface_status(surface.get()));
  return surface;
}

void draw_overlay(cairo_t* pen, const Figure& figure,
                  const std::function<void(std::uint32_t)>& set_colour) {
  const auto stroke = [&](const std::vector<Figure::Line>& lines, std::uint32_t colour,
                          double width) {
    set_colour(colour);
    cairo_set_line_width(pen, width);
    for (const auto [x1, y1, x2, y2] : lines) {
      cairo_move_to(pen, x1, y1);
      cairo_line_to(pen, x2, y2);
      cairo_stroke(pen);
    }
  };
  stroke(figure.rays, 0xffffff, figure.ray_band_width());
  stroke(figure.rays, Figure::ink, figure.ray_width());
  stroke(figure.lines, Figure::ink, figure.line_width());

  for (const Figure::Label& label : figure.labels) {
    cairo_save(pen);
    cairo_translate(pen, label.x, label.y);
    if (label.runs_up) cairo_rotate(pen, -std::numbers::pi / 2);
    draw_text(pen, label.text, figure.em, label.anchor);
    cairo_restore(pen);
  }
  check_cairo(cairo_status(pen));
}

}  // namespace vecgame
