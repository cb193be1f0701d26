// Finds a potential for lemmas that each have weights of their own.
#pragma once

#include <cstddef>
#include <vector>

#include "runtime/proof/checker/certificate.hpp"

namespace vecgame::loops {

// One lemma needs another, after a move that changes the counters so.
struct Citation {
  std::size_t from;
  std::size_t to;
  Tuple change;
};

// Gives the lemmas levels that fall along every citation. The first has no weights, and an offset
// below the number of lemmas. The lemmas must have slots. Returns whether it succeeded. Throws
// OutOfReach.
bool find_levels(std::vector<Lemma>& lemmas, const std::vector<Citation>& citations,
                 const Budget& budget);

}  // namespace vecgame::loops
