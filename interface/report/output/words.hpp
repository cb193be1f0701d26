// Phrases that several reports share.
#pragma once

#include <string>

#include <vecgame/solve.hpp>

namespace vecgame {

// "the first player wins", and so on. The first player is whoever moves at the given start.
const char* in_words(Outcome outcome);

// Such as "L (the first player loses)".
std::string letter_and_words(Outcome outcome);

// "sweep", and "by the sweep".
const char* engine_name(Engine engine);
std::string by_engine(Engine engine);

// " in misere play", or nothing.
inline const char* in_which_play(bool misere) {
  return misere ? " in misere play" : "";
}

// "7" or "1..16".
std::string range_text(Range range);

// "k = 6, 23 tuples"
std::string size_text(const Game& game);

}  // namespace vecgame
