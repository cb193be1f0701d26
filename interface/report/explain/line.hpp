// Best play, shown ply by ply.
#pragma once

#include "interface/report/explain/line_rows.hpp"
#include "runtime/game/notation.hpp"

namespace vecgame {

// A ply a row, with loops folded, and how the line ends. `tells_why` adds the tuples that just miss
// being legal. Returns the rows.
LineRows print_line(const Output& output, const NamedGame& named, Guide& guide,
                    const Line& line, bool tells_why = false);

// "2", or "2+" if other choices were left undecided.
std::string count_wins(const std::vector<Choice>& choices);

}  // namespace vecgame
