// What the formats that use Cairo share.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>

#include <cairo.h>

#include "interface/report/plots/figure.hpp"

namespace vecgame {

using Surface = std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)>;
using Pen = std::unique_ptr<cairo_t, decltype(&cairo_destroy)>;

// After a failure Cairo ignores every call, so a picture is whole only if this passes at the end.
void check_cairo(cairo_status_t status);

Surface new_image(cairo_format_t format, int width, int height);

// The rays, the lines and the labels, in white and the figure's ink.
void draw_overlay(cairo_t* pen, const Figure& figure,
                  const std::function<void(std::uint32_t)>& set_colour);

}  // namespace vecgame
