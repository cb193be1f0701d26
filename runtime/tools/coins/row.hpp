// A row of coins, or a move, as people type it.
#pragma once

#include <string_view>

#include "runtime/tools/coins/rule.hpp"

namespace vecgame::coins {

struct Row {
  Coins heads;
  int width = 0;
};

// H and T, or numbers and ranges such as `1 4-6` that count from `origin`. Throws Error.
Row parse_row(std::string_view text, int origin);

}  // namespace vecgame::coins
