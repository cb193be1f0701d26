#pragma once

#include "interface/report/output/spool.hpp"
#include "interface/report/plots/figure.hpp"

namespace vecgame {

// Throws OutOfReach when the time is up.
void write_png(const Grid& grid, const Figure& figure, const Budget& budget, const Writer& write);

}  // namespace vecgame
