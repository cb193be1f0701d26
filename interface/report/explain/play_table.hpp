// Best play, shown move by move.
#pragma once

#include <vecgame/requests/explain.hpp>

#include "interface/report/output/output.hpp"

namespace vecgame {

// A move a row, and how the line ends. `tells_why` adds the tuples that just miss being legal.
void print_play(const Output& output, const Game& game, const Explanation& explanation,
                bool tells_why);

// What else the loser could have tried: the winner's answer, and how play ends.
void print_other_choices(const Output& output, const Game& game, const Explanation& explanation);

}  // namespace vecgame
