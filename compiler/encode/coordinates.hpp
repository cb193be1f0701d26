#pragma once

#include <string>
#include <vector>

namespace vecgame {

// Names a game's coordinates: the registers, then `control` with its primes spelt out. A name that
// is taken gets a number. Only the first may be `n`, which in a claim must mean the input.
std::vector<std::string> name_coordinates(const std::vector<std::string>& registers,
                                          const std::vector<std::string>& control);

}  // namespace vecgame
