// The cases of a written proof. A position is *good* if the lemma of its state is true there, and a
// move is good if it leads to a good position or wins for the first player.
//
// Terms are rewritten only for the reader: each result is compared, as an automaton, with the set
// that it should describe.
#pragma once

#include <cstddef>
#include <vector>

#include "compiler/export/solution/term.hpp"
#include "compiler/induction/induction.hpp"

namespace vecgame {

struct CaseMove {
  std::size_t rule;
  std::vector<Term> registers;  // after it
  Term is_good;            // the condition, on the registers before it, for the move to be good
  bool is_chosen = false;  // whether the first player plays it at some good position
};

struct ProofCase {
  RegisterRanges ranges;
  Term is_good;
  // One move that wins at once for the mover if there is one, and else every legal move.
  std::vector<CaseMove> moves;
  // Where some move is good, if the first player moves, or else where all are.
  Term by_moves;
};

// Both throw OutOfReach unless each case is as it says, and its `is_good` agrees with `by_moves`.
// The induction is proved, and has a formula for each state.
std::vector<ProofCase> cases_of_lemma(const Machine& machine, const Induction& induction,
                                      const StateLemma& lemma, const Budget& budget);
// The start is treated as a state with one rule, where a position (n, 0, ..., 0) is good where the
// claim is true.
std::vector<ProofCase> cases_of_start(const Machine& machine, const Induction& induction,
                                      const Claim& claim, const Budget& budget);

Term condition_of(const Machine& machine, const StateLemma& lemma);

}  // namespace vecgame
