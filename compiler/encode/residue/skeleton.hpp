// A machine as the residue encoding needs it: places that each get a code, and arrows between them.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "compiler/machine/machine.hpp"
#include "runtime/game/notation.hpp"

namespace vecgame::residue {

// A rule without a guard. It never returns to its own place.
struct Arrow {
  std::size_t from;
  std::size_t to;
  Delta delta;  // with an entry for each coordinate
  std::string label;

  // The tuple of such an arrow has a negative entry only if it leads to a lower code. So these
  // arrows form no cycle, and none adds to the second register.
  bool takes_nothing() const;
};

struct Skeleton {
  std::vector<std::string> registers;
  // The first is where play starts, and no arrow leads there. The last is Over, and none leaves it.
  std::vector<StateNames::Entry> places;
  std::vector<Arrow> arrows;
  std::optional<std::size_t>
      start;  // the place after the opening, if the machine starts in a state

  std::size_t over() const { return places.size() - 1; }
  std::size_t dimension() const { return arrows.front().delta.size(); }
};

// Has the machine's outcomes. Throws Error past the limits of the encoding.
Skeleton skeleton_of(const Machine& machine);

}  // namespace vecgame::residue
