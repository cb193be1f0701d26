#pragma once

#include "interface/cli/command.hpp"
#include "interface/match/match.hpp"

namespace vecgame {

inline const Parameter side_option{"--you", "first|second", "Your side (default: first)"};

inline bool read_you_start(const Arguments& arguments) {
  return arguments.choice("--you", true, {{"first", true}, {"second", false}});
}

// Plays a match at the terminal. The end of the input means "quit".
Status play_match(const Output& output, Board& board, bool you_start);

}  // namespace vecgame
