#pragma once

#include "compiler/report/figure.hpp"
#include "compiler/report/spool.hpp"

namespace vecgame {

// Throws OutOfReach when the time is up.
void write_pdf(const Grid& grid, const Figure& figure, const Budget& budget, const Writer& write);

}  // namespace vecgame
