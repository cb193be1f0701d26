// The induction of a state program. Its *lemmas* say, for each state, exactly when the first player
// wins there.
//
// The lemmas are right if each follows from those of the states that its rules lead to, and if
// the first player's winning rules and the replies to them cannot go on for ever. Then the first
// player wins where a lemma is true, and where it is false the second can keep it false for ever.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "compiler/induction/register_sets.hpp"
#include "compiler/machine/rules.hpp"

namespace vecgame {

// The lemma of one state, with one player to move.
struct StateLemma {
  enum class Status {
    proved,
    tested,   // on small registers only
    unknown,  // not even that, or neither given nor found
  };

  std::size_t state;
  Player mover;
  Status status = Status::unknown;
  std::string formula;                  // over the registers; empty if there is none
  std::size_t line = 0;                 // of the author's `lemma`, or 0 if it was found
  std::optional<Automaton> first_wins;  // where the lemma is true

  // Whether automata show that it follows from the lemmas of the next states, and so on for those.
  // If it is not proved even so, play may go on for ever.
  bool follows = false;

  // With the first player to move: wherever the lemma is true, one of these rules is good. That is
  // only tested unless the lemma follows.
  std::vector<std::size_t> winning_rules;

  // If there is no formula, a few of the smallest registers at which the first player wins.
  std::vector<Position> examples;
};

// Registers at which the author's lemma is false.
struct Refutation {
  std::size_t lemma;
  std::vector<BigInt> registers;
  bool first_wins;                  // in truth; the lemma says the opposite
  std::optional<std::size_t> rule;  // a best rule for the mover, or null if every rule fails
  // Set if the position is too large to solve. Then all that is known is that this lemma disagrees
  // with the lemmas of the next states, and `first_wins` is what follows from those.
  bool is_relative = false;
  std::vector<std::size_t> next_lemmas;  // those of them that the author wrote
};

struct Induction {
  int base = 2;
  std::vector<StateLemma> lemmas;  // for each state and player that the start can reach, in order
  std::optional<Refutation> refutation;
  std::int64_t tested_to = 0;  // the lemmas were tested with each register from 0 to this
  Obstacle obstacle;           // why some lemma is not proved

  bool is_proved() const;
  // These look up a lemma that exists: its index in `lemmas`, that of the state's first lemma, or
  // the lemma itself.
  std::size_t number_of(std::size_t state, Player mover) const;
  std::size_t first_of(std::size_t state) const { return number_of(state, Player::first); }
  const StateLemma& of(std::size_t state, Player mover) const {
    return lemmas[number_of(state, mover)];
  }

  // Where `mover` can play the rule and, by the lemmas, the first player wins after it.
  Automaton where_good_for_first(const Rule& rule, Player mover, const Budget& budget) const;
};

// Checks the machine's own lemmas, and looks for the missing ones. `bases` are tried in order.
// The claim about the input, if one is given, only helps to guess them.
Induction find_induction(const Machine& machine, const std::vector<int>& bases,
                         const Budget& budget, const std::optional<Claim>& claim = std::nullopt);

// The bases that the machine's lemmas suggest, the best first.
std::vector<int> bases_for_lemmas(const Machine& machine);

// The lemma's formula, parsed.
Claim claim_of(const Machine& machine, const StateLemma& lemma);

}  // namespace vecgame
