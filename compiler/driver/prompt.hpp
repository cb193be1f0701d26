#pragma once

#include "compiler/driver/command.hpp"
#include "compiler/report/match.hpp"

namespace vecgame {

inline const Parameter side_option{"--you", "first|second", "Your side (default: first)"};

inline bool read_you_start(const Arguments& arguments) {
  return arguments.choice("--you", true, {{"first", true}, {"second", false}});
}

// Plays a match at the terminal. The end of the input means "quit".
Standing play_match(const Audience& audience, Board& board, bool you_start);

}  // namespace vecgame
