#pragma once

#include <random>
#include <string>

namespace vecgame::testing {

// The text of a small valid program. Guards, self-loops, cycles, every ending and both forms of
// `start` are common. Most rules do not raise the sum of the registers, so most games are finite.
std::string random_program(std::mt19937& random);

}  // namespace vecgame::testing
