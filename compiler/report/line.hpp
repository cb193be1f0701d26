// Best play, shown move by move.
#pragma once

#include "compiler/report/audience.hpp"
#include "compiler/report/starts.hpp"
#include "runtime/play/guide.hpp"

namespace vecgame {

// A ply a row, with loops folded, and how the line ends.
void print_line(const Audience& audience, const NamedGame& named, Guide& guide, const Line& line);

// Who wins at the one start, and how.
Standing report_explanation(const Audience& audience, const NamedGame& named, const Starts& starts,
                            Engine engine, bool misere, const Budget& budget);

}  // namespace vecgame
