// Why play ends, in the simplest form that is true.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <utility>
#include <vector>

#include "compiler/export/solution/cases.hpp"

namespace vecgame {

struct Decline {
  // The moves along which it falls. With either of the first two, there are no draws.
  enum class Scope {
    all,
    nonzero,  // all moves where some register is not 0, as one is from the start on
    winning,  // at good positions, the first player's chosen moves and all of the second's
  };
  Scope scope = Scope::all;

  // scale * (weights . registers) + height falls. If the scale is 0, the weighted sum never rises,
  // and the height falls whenever the sum stays.
  std::vector<std::int64_t> weights;
  std::int64_t scale = 0;

  // Parts of the registers' values: one of all, or one for each choice of which are 0.
  std::vector<std::vector<Span>> regions;
  // By region, then lemma. A pair is left out if no position in scope has it.
  std::vector<std::map<std::size_t, std::int64_t>> heights;

  // The change of the weighted sum, by lemma and rule, for each `go to` in scope.
  std::map<std::pair<std::size_t, std::size_t>, std::int64_t> changes;
};

// `cases` are by lemma. Throws OutOfReach if nothing is found to fall.
Decline find_decline(const Machine& machine, const Induction& induction,
                     const std::vector<std::vector<ProofCase>>& cases, const Budget& budget);

}  // namespace vecgame
