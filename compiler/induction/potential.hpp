// Why play ends, which keeps an induction from going round in circles.
//
// Suppose that some moves are played infinitely often. Each *step* strikes some of them out, until
// none is left. Most steps name a potential: a quantity that is never negative, that none of the
// remaining moves raises, and that some of them lower. So there need be no one potential that falls
// along every move, and a program may multiply as well as divide.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "compiler/induction/induction.hpp"

namespace vecgame {

// A `go to`, as the number of a lemma and the index of a rule in its state.
using LemmaMove = std::pair<std::size_t, std::size_t>;

struct PotentialStep {
  // The moves that the potential is about: all that are left, or else those that share a cycle of
  // states with the ones that are struck. Empty if the step needs no potential, since the moves
  // that it strikes lie on no such cycle.
  std::set<LemmaMove> among;
  std::set<LemmaMove> struck;

  // The potential is weights . registers + height. No weight or height is negative.
  std::vector<std::int64_t> weights;
  // Regions tell which of some registers are 0. Each has heights by lemma; one that is not listed
  // is 0.
  std::vector<std::pair<RegisterRanges, std::map<std::size_t, std::int64_t>>> heights;
};

struct Termination {
  // The moves that cannot go on for ever. With either of the first two there are no draws, and the
  // mover does not matter, so the first lemma of each state stands for both.
  enum class Scope {
    all,
    // All moves from where some register is not 0. Play starts there and stays there.
    nonzero,
    // The moves that keep a lemma true: all of the second player's, and the first player's
    // `winning_rules` wherever no rule wins at once.
    winning,
  };
  Scope scope = Scope::all;
  std::vector<PotentialStep> steps;
};

// Whether the winning moves from the states of these lemmas come to an end. Each lemma has an
// automaton and its winning rules, and its state leads only to others of the list.
bool winning_moves_end(const Machine& machine, const Induction& induction,
                       const std::vector<std::size_t>& lemmas, const Budget& budget);

// The argument with the widest scope, or null if none is found. The lemmas need not be proved.
std::optional<Termination> find_termination(const Machine& machine, const Induction& induction,
                                            const Budget& budget);

}  // namespace vecgame
