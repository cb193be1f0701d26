#pragma once

#include <string_view>

#include "interface/report/output/spool.hpp"
#include "interface/report/plots/figure.hpp"

namespace vecgame {

// `image` is a PNG of the cells alone. A shape for each would make a file of gigabytes.
void write_svg(const Grid& grid, const Figure& figure, std::string_view image, const Writer& write);

}  // namespace vecgame
