// Finds out who wins in a state of a machine, with the runtime's engines and its prover.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "compiler/encode/referee.hpp"
#include "runtime/engines/search/search.hpp"
#include "runtime/proof/automata/automaton.hpp"

namespace vecgame {

class StateSolver {
 public:
  StateSolver(const Machine& machine, const Budget& budget);

  // Whether the first player wins. Null if that is undecided, or a register is too large to tell.
  std::optional<bool> first_wins(std::size_t state, Player mover,
                                 const std::vector<BigInt>& registers);

  // The set of all registers at which the first player wins, if the prover finds it.
  std::optional<Automaton> where_first_wins(std::size_t state, Player mover, int base) const;

 private:
  const Budget& budget_;
  std::size_t registers_;
  RulesGame encoded_;
  MoveIndex index_;
  Search search_;
};

}  // namespace vecgame
