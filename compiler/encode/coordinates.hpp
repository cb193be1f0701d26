// Names for the coordinates and the states of a compiled game.
#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <vector>

namespace vecgame {

// Hands out names that all differ.
class UniqueNames {
 public:
  // The stem itself the first time, and then `stem_2`, `stem_3` and so on.
  std::string take(const std::string& stem);

 private:
  std::map<std::string, std::size_t> taken_;  // with the last number that was tried after each
};

// Names a game's coordinates: the registers, then `control` with its primes spelt out. A name that
// is taken gets a number. Only the first may be `n`, which in a claim must mean the input.
std::vector<std::string> name_coordinates(const std::vector<std::string>& registers,
                                          const std::vector<std::string>& control);

}  // namespace vecgame
