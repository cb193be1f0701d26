// Positions as a person types them, which includes every way in which one is printed.
#pragma once

#include <string_view>
#include <vector>

#include <vecgame/prove.hpp>

#include "runtime/game/notation.hpp"

namespace vecgame {

struct TypedPosition {
  std::vector<Range> ranges;   // one for each coordinate
  std::vector<bool> is_range;  // whether it was written as one, even as 5..5
};

// Reads "3,1,0", "3 1 0", "(3, 1, ...)", "heap=3 turn=1", "all 0" or "Play (second): h=1". A value
// may be an expression or a range. Throws Error, whose message starts with `option`.
TypedPosition parse_position(std::string_view text, const Game& game, std::string_view option);

// The same, where a range may be open.
std::vector<OpenRange> parse_domain(std::string_view text, const Game& game,
                                    std::string_view option);

}  // namespace vecgame
