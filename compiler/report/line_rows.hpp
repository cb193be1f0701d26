// A line of play as numbered rows, with its loops folded.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "compiler/report/audience.hpp"
#include "runtime/play/guide.hpp"

namespace vecgame {

// A move, or else a remark.
struct LineRow {
  Natural number;  // from 1
  Moment before;
  Move move;
  std::string remark;
};

struct LineRows {
  std::vector<LineRow> rows;  // of a very long line, only the two ends
  Natural count;              // of the moves, with the loops unfolded
  Natural cycle_number;       // of the move that a draw returns to
  Position cycle_start;
  Moment end;
};

// Only the plies from positions that are `shown` have rows and numbers. `units` is "plies" or
// "moves".
LineRows tabulate(const Audience& audience, const Game& game, const Line& line,
                  std::string_view units, const std::function<bool(const Position&)>& shown = {});

// "first" or "second".
const char* player_after(const Natural& plies);

// For the player who moves then.
Outcome outcome_after(const Line& line, const Natural& plies);

}  // namespace vecgame
