#pragma once

#include <random>
#include <string>

namespace vecgame::testing {

// The text of a small valid structured program, without choices, `for`, `^`, `*=` and its like, or
// built-in functions. For n <= 8 no value passes 300, and the few loops that are endless repeat
// their variables.
std::string random_structured(std::mt19937& random);

// The same, but drawn from the whole language, and with a choice in `main`. That has at most
// `statements` other statements before its ending.
std::string random_with_choices(std::mt19937& random, int statements);

}  // namespace vecgame::testing
