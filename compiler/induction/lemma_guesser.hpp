// Finds formulas for the states whose lemma is missing. Each agrees with the search on small
// registers, and is otherwise only a guess, unless the lemma is proved already.
#pragma once

#include <optional>
#include <string>

#include "compiler/induction/lemma_tester.hpp"
#include "runtime/proof/finder/formula_finder.hpp"

namespace vecgame {

class LemmaGuesser {
 public:
  LemmaGuesser(const Machine& machine, const std::optional<Claim>& claim, StateSolver& solver,
               LemmaTester& tester, const Budget& budget)
      : machine_(machine), claim_(claim), solver_(solver), tester_(tester), budget_(budget) {}

  // A state takes the author's formula for another state, or a simple one that fits its table, or
  // the claim at a sum of the registers, or what its rules say.
  void guess_missing(Induction& induction);

  // Only the last of those, for the states whose next states have formulas by now.
  void derive_missing(Induction& induction);

  // Puts the prover's sets into formulas where it can, and gives examples where it cannot.
  void describe_the_rest(Induction& induction);

 private:
  bool describes(const std::string& formula, const StateLemma& lemma) const;
  bool adopt(StateLemma& lemma, const std::string& formula, bool is_wild = false);
  std::string guess(const FormulaFinder& finder, const StateLemma& lemma);

  const Machine& machine_;
  const std::optional<Claim>& claim_;
  StateSolver& solver_;
  LemmaTester& tester_;
  const Budget& budget_;
};

}  // namespace vecgame
