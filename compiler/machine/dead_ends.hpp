// Places where the mover has no rule, and so loses.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "compiler/machine/machine.hpp"

namespace vecgame {

struct DeadEnd {
  std::size_t state = 0;
  std::vector<std::int64_t> registers;
  std::int64_t input = 0;  // from which play can get there
};

// The first one in each state that has rules. It tries every play from the small inputs for a
// fixed number of steps, so each that it gives is real, but it may miss some.
std::vector<DeadEnd> find_dead_ends(const Machine& machine);

}  // namespace vecgame
