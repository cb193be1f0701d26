// How a range of outcomes is shown.
#pragma once

#include <string>
#include <string_view>

#include <vecgame/game.hpp>

#include "compiler/driver/command.hpp"

namespace vecgame {

// "the first player wins", and so on. The first player is whoever moves at the given start.
const char* in_words(Outcome outcome);

// Such as "L (the first player loses)".
std::string letter_and_words(Outcome outcome);

// One input gets a sentence. More get rows of letters, each led by its first input, and a summary.
void print_outcomes(Range inputs, std::string_view outcomes);

// Tells on stderr how far the answers go and why, if any is undecided.
ExitStatus finish_outcomes(Range inputs, std::string_view outcomes, std::string_view reason);

}  // namespace vecgame
