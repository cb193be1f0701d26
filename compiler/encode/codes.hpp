// How each encoding writes a state into coordinates. docs/encodings.md says why they work.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include <vecgame/compile.hpp>

#include "compiler/machine/machine.hpp"

namespace vecgame {

// A state in the bank of the player who is to move in it.
struct Place {
  std::size_t state;
  Player player;
};

// A code is a few positive amounts, each in its own column after the registers.
struct Mark {
  std::size_t column;
  std::int64_t amount;
};

struct Codes {
  std::vector<std::string> columns;
  std::vector<ByPlayer<std::vector<Mark>>> marks;  // by state

  // Tuples that punish all cheating at once, where the encoding has them.
  struct Penalty {
    std::vector<Mark> change;
    std::string label;
  };
  std::vector<Penalty> penalties;
};

// The machine starts with a delta, and its last state is Over, which comes last in `places` too.
Codes make_codes(Encoding encoding, const Machine& machine, const std::vector<Place>& places);

}  // namespace vecgame
