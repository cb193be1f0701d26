// The induction of a state program: for each state, exactly when the first player wins there.
//
// The lemmas are right if each follows from those of the states that its rules lead to, and if some
// quantity falls along the first player's winning rules and all replies to them. Then the first
// player wins where a lemma is true, and where it is false the second can keep it false for ever.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "compiler/machine/machine.hpp"
#include "runtime/proof/automata/automaton.hpp"

namespace vecgame {

// Automata here have a track for each register.

// About one state, with one player to move.
struct StateLemma {
  enum class Status {
    proved,
    tested,   // on small registers only
    unknown,  // neither given nor found
  };

  std::size_t state;
  Player mover;
  Status status = Status::unknown;
  std::string formula;   // over the registers; empty if there is none
  std::size_t line = 0;  // of the author's `lemma`, or 0 if it was found
  std::optional<Automaton> first_wins;

  // The rest is for a proved lemma.
  // Where the first player moves and wins, one of these rules wins and lowers the measure.
  std::vector<std::size_t> winning_rules;
  // Its part of the measure, by which registers are 0: bit i is set if register i is. Without
  // `Induction::splits_at_zero` there is only the key 0.
  std::map<unsigned, std::int64_t> heights;
};

// Registers at which the author's lemma is false.
struct Refutation {
  std::size_t lemma;
  std::vector<BigInt> registers;
  bool first_wins;                  // in truth; the lemma says the opposite
  std::optional<std::size_t> rule;  // that serves the mover, or null if none does
  // Set if the position is too large to solve. Then this lemma only does not follow from the next
  // ones, and `first_wins` is what they say.
  bool is_relative = false;
  std::vector<std::size_t> next_lemmas;  // if so, the author's among those
};

struct Induction {
  int base = 2;
  std::vector<StateLemma> lemmas;  // for each state and player that the start can reach, in order
  std::optional<Refutation> refutation;
  std::int64_t tested_to = 0;  // each register, from 0
  Obstacle obstacle;           // why some lemma is not proved

  // The measure is scale * (weights . registers) + height. It is never negative. It falls with each
  // move that is named above, and with each of the second player's, from where a lemma is true.
  std::vector<std::int64_t> weights;
  std::int64_t scale = 1;
  bool splits_at_zero = false;

  bool is_proved() const;
  const StateLemma& of(std::size_t state, Player mover) const;
};

// Checks the machine's own lemmas, and looks for the missing ones. `bases` are tried in order.
Induction find_induction(const Machine& machine, const std::vector<int>& bases,
                         const Budget& budget);

// Those that the machine's lemmas suggest, the best first.
std::vector<int> bases_for_lemmas(const Machine& machine);

// These throw OutOfReach, as automata do.

// Where a formula over the registers is true.
Automaton where_true(const Machine& machine, const std::string& formula, int base,
                     const Budget& budget);
// Where the guard holds and the delta can be paid.
Automaton where_playable(const Machine& machine, const Rule& rule, int base, const Budget& budget);
// Where adding the delta leads into the set.
Automaton before(const Automaton& set, const Delta& delta, const Budget& budget);

}  // namespace vecgame
