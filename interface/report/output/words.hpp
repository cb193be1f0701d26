// Phrases that several reports share.
#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <vecgame/solve.hpp>

namespace vecgame {

// The words by which a user picks a value, in the order in which a message lists them.
template <class Value>
using Choices = std::vector<std::pair<std::string_view, Value>>;

inline const Choices<Engine> engine_choices{{"auto", Engine::automatic}, {"search", Engine::search},
                                            {"sweep", Engine::sweep},    {"leap", Engine::leap},
                                            {"proof", Engine::proof},    {"sum", Engine::sum}};
inline const Choices<Format> format_choices{{"tuples", Format::tuples},
                                            {"csv", Format::csv},
                                            {"json", Format::json},
                                            {"latex", Format::latex}};

// "the first player wins", and so on. The first player is whoever moves at the given start.
const char* in_words(Outcome outcome);

// Such as "L (the first player loses)".
std::string letter_and_words(Outcome outcome);

// "sweep", and "by the sweep".
std::string_view engine_name(Engine engine);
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
