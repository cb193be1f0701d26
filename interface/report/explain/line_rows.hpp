// A line of play as numbered rows, with its loops folded.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "interface/report/output/output.hpp"
#include "runtime/tools/play/guide.hpp"

namespace vecgame {

// A move, or else a remark.
struct LineRow {
  BigInt number;  // from 1
  Moment before;
  Move move;
  std::string remark;
};

struct LineRows {
  std::vector<LineRow> rows;  // of a very long line, only the two ends
  BigInt count;              // of the moves, with the loops unfolded
  BigInt cycle_number;       // of the move that a draw returns to
  Position cycle_start;
  Moment end;
};

// Only the plies from positions that are `shown` have rows and numbers. `units` is "plies" or
// "moves".
LineRows tabulate(const Output& output, const Game& game, const Line& line,
                  std::string_view units, const std::function<bool(const Position&)>& shown = {});

// "first" or "second".
const char* player_after(const BigInt& plies);

// For the player who moves then.
Outcome outcome_after(const Line& line, const BigInt& plies);

}  // namespace vecgame
