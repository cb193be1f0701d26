#pragma once

#include <string>
#include <string_view>

namespace vecgame {

// Prints the question and returns the answer, trimmed and in lower case. The first letters of hint,
// undo and quit stand for those words, and the end of the input is "quit".
std::string ask(std::string_view question);

}  // namespace vecgame
