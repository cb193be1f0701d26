#pragma once

#include <random>
#include <string>

namespace vecgame::testing {

// The text of a small valid structured program, drawn from every statement and operator. For
// n <= 8 no value passes 300, and the few loops that are endless repeat their variables.
std::string random_structured(std::mt19937& random);

}  // namespace vecgame::testing
