// How each encoding writes a state into coordinates. docs/encodings.md says why they work.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include <vecgame/compile.hpp>

#include "compiler/machine/machine.hpp"

namespace vecgame {

// A state, with the player who is to move in it.
struct Place {
  std::size_t state;
  Player player;
};

// The code of a place is a few positive entries in the columns after the registers. Each player has
// columns of their own, called a bank, so a code also says whose turn it is.
struct CodeEntry {
  std::size_t column;
  std::int64_t amount;
};

struct Codes {
  std::vector<std::string> columns;
  std::vector<ByPlayer<std::vector<CodeEntry>>> by_state;

  // Tuples that punish all cheating at once, where the encoding has them.
  struct Penalty {
    std::vector<CodeEntry> change;
    std::string label;
  };
  std::vector<Penalty> penalties;
};

// The machine's last state is Over, which has no rules and comes last in `places` too. For the
// minimal encoding, the machine must start with an opening move.
Codes make_codes(Encoding encoding, const Machine& machine, const std::vector<Place>& places);

}  // namespace vecgame
