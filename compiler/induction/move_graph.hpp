// The moves of a machine as a graph, which knows of the registers only which of them are 0. Guards
// make cycles of states that no play can follow, and telling 0 from other values breaks most.
#pragma once

#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

#include "compiler/induction/potential.hpp"

namespace vecgame {

struct MoveGraph {
  // Bit i of a set of zeros says that the register `watched[i]` is 0.
  struct Edge {
    LemmaMove move;
    std::size_t target;  // a lemma
    std::size_t zeros_before;
    std::size_t zeros_after;
  };

  std::size_t registers;
  std::vector<std::size_t> watched;
  std::vector<Edge> edges;  // every move in scope is along one of these

  // The region of these zeros, where only the bits of `mask` matter.
  RegisterRanges region(std::size_t zeros, std::size_t mask) const;
};

// The moves from the states of these lemmas, which lead only to each other. Null if the scope is
// `nonzero`, and play may empty all the registers.
std::optional<MoveGraph> move_graph(const Machine& machine, const Induction& induction,
                                    const std::vector<std::size_t>& lemmas,
                                    Termination::Scope scope, const Budget& budget);

using Arrows = std::vector<std::pair<std::size_t, std::size_t>>;

// For each node, the number of its strongly connected component. No arrow leads to a higher number.
std::vector<std::size_t> components_of(std::size_t nodes, const Arrows& arrows);

}  // namespace vecgame
