// A line of play as numbered rows, with what else the players could have done.
#pragma once

#include <vecgame/requests/explain.hpp>

#include "runtime/tools/play/guide.hpp"

namespace vecgame {

// Tabulates the explanation's line in its form, and counts the choices at each row.
void add_table(Explanation& explanation, Guide& guide);

// Refutes the first few of the loser's other choices in that table.
void add_other_choices(Explanation& explanation, Guide& guide, const Budget& budget);

}  // namespace vecgame
