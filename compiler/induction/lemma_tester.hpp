// Tests of lemmas on small registers, for where automata cannot prove them, or before they try.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "compiler/induction/induction.hpp"
#include "compiler/induction/state_solver.hpp"

namespace vecgame {

class LemmaTester {
 public:
  LemmaTester(const Machine& machine, StateSolver& solver, const Budget& budget);

  // How far each register is tested. It is 0 if they are too many.
  std::int64_t side() const { return side_; }

  // What a formula says at these registers.
  bool says(const std::string& formula, const std::vector<BigInt>& registers);

  struct Comparison {
    std::optional<Position> mismatch;  // the least
    bool is_complete = false;          // whether the search decided every position, and agrees
  };
  // Compares a formula for the lemma's state with the search.
  Comparison compare(const StateLemma& lemma, const std::string& formula);

  // A few of the smallest positions that the first player wins in the lemma's state.
  std::vector<Position> first_wins(const StateLemma& lemma);

  struct StepTest {
    std::optional<Position> mismatch;
    // Sets of rules. The first player needs one of each set, to have a good move where the lemma is
    // true.
    std::vector<std::vector<std::size_t>> choices;
  };
  // Tests that a lemma follows from those of the next states, in each case of its rules. They all
  // have formulas.
  StepTest test_step(const Induction& induction, const StateLemma& lemma);

 private:
  const Claim& parsed(const std::string& formula);
  // By the search, at the first so many of `points_`.
  const std::vector<bool>& truths_of(const StateLemma& lemma);
  // Those of the legal rules after which, by the lemmas, the first player wins.
  std::vector<std::size_t> good_rules(const Induction& induction, const StateLemma& lemma,
                                      const std::vector<std::size_t>& legal, const Position& point);

  const Machine& machine_;
  StateSolver& solver_;
  const Budget& budget_;
  std::int64_t side_ = 0;
  std::vector<Position> points_;  // in lexicographic order
  std::map<std::string, Claim> claims_;
  std::map<std::pair<std::size_t, Player>, std::vector<bool>> truths_;
};

}  // namespace vecgame
