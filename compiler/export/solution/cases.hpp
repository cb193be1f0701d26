// The cases of a written proof. A position is *good* if the lemma of its state is true there, and a
// move is good if it leads to a good position or wins for the first player.
//
// Terms are rewritten only for the reader. Each result is compared with the formula that it comes
// from: as an automaton if that has one, and else on samples.
#pragma once

#include <cstddef>
#include <vector>

#include "compiler/induction/induction.hpp"
#include "compiler/induction/term.hpp"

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
  // Every legal move. If the state has one mover, a move that wins at once for that one stands
  // alone.
  std::vector<CaseMove> moves;
  // Where some move is good, if the first player moves, or else where all are.
  Term by_moves;
  // Whether automata show that `is_good` and `by_moves` agree. If not, that is only tested.
  bool is_exact = false;
};

// Both throw OutOfReach unless each case is as it says, and its `is_good` agrees with `by_moves`.
// The states concerned have formulas.
std::vector<ProofCase> cases_of_lemma(const Machine& machine, const Induction& induction,
                                      const StateLemma& lemma, const Budget& budget);
// The start is treated as a state with one rule, where a position (n, 0, ..., 0) is good where the
// claim is true.
std::vector<ProofCase> cases_of_start(const Machine& machine, const Induction& induction,
                                      const Claim& claim, const Budget& budget);

// Without automata, the start is tested for n up to this.
inline constexpr std::int64_t max_tested_input = 200;

}  // namespace vecgame
