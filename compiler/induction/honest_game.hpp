// A machine as a game in which nobody can cheat, so that play may start in any state.
#pragma once

#include <optional>
#include <vector>

#include "compiler/machine/machine.hpp"
#include "runtime/engines/search/search.hpp"
#include "runtime/proof/automata/automaton.hpp"

namespace vecgame {

// Whether the rule, which must end the game, ends it in the first player's favour.
constexpr bool ends_well_for_first(const Rule& rule, Player mover) {
  return rule.ending == Ending::accept || (rule.ending == Ending::win && mover == Player::first);
}

class HonestGame {
 public:
  HonestGame(const Machine& machine, const Budget& budget);

  // Null if that is undecided, or a register is too large to tell.
  std::optional<bool> first_wins(std::size_t state, Player mover,
                                 const std::vector<BigInt>& registers);

  // The same for all registers, where the prover can tell.
  std::optional<Automaton> where_first_wins(std::size_t state, Player mover, int base) const;

 private:
  Position code(std::size_t state, Player mover) const;
  Game encode(const Machine& plain) const;

  const Budget& budget_;
  std::size_t registers_;
  std::int64_t states_ = 0;
  Game game_;
  MoveIndex index_;
  Search search_;
};

}  // namespace vecgame
