// The cases of a written proof. A position is *good* if the lemma of its state is true there.
//
// Terms are rewritten only for the reader: each result is compared, as an automaton, with the set
// that it should describe.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "compiler/export/solution/phrase.hpp"
#include "compiler/induction/induction.hpp"

namespace vecgame {

// The values of one register in a case.
struct Span {
  std::int64_t low = 0;
  std::optional<std::int64_t> high;
};

struct CaseMove {
  std::size_t rule;
  std::vector<Phrase> registers;  // after it
  Phrase is_good;          // where it leads to a good position, or ends in the first's favour
  bool is_chosen = false;  // by the first player, at some good position
};

struct ProofCase {
  std::vector<Span> spans;
  Phrase is_good;
  // All that are legal, or else one that wins at once.
  std::vector<CaseMove> moves;
  // Where some move is good, if the first player moves, or else where all are.
  Phrase by_moves;
};

// Both throw OutOfReach unless each case is as it says, and its `is_good` agrees with `by_moves`.
// The induction is proved, and has a formula for each state.
std::vector<ProofCase> cases_of_lemma(const Machine& machine, const Induction& induction,
                                      const StateLemma& lemma, const Budget& budget);
// The one rule is the start, and a position (n, 0, ..., 0) is good where the claim is true.
std::vector<ProofCase> cases_of_start(const Machine& machine, const Induction& induction,
                                      const Claim& claim, const Budget& budget);

Phrase condition_of(const Machine& machine, const StateLemma& lemma);

Automaton where_within(const std::vector<Span>& spans, int base, const Budget& budget);

// Whether the rule ends the game in favour of the mover.
bool wins_outright(const Rule& rule, Player mover);

}  // namespace vecgame
