// What else the loser of a line could have tried.
#pragma once

#include "interface/report/explain/line_rows.hpp"
#include "runtime/game/notation.hpp"

namespace vecgame {

// A row for each of the first few: the winner's answer, and how play ends. Cheats are left out.
// `unit` is what the rows of `table` are called: "ply" or "move".
void print_other_choices(const Output& output, const NamedGame& named, Guide& guide,
                         const Line& line, const LineRows& table, std::string_view unit,
                         const Budget& budget);

}  // namespace vecgame
