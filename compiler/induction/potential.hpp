// The potential of a machine: a quantity that is never negative and falls with every move, which
// shows that play ends. It keeps an induction from going round in circles.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <utility>
#include <vector>

#include "compiler/induction/induction.hpp"

namespace vecgame {

struct MachinePotential {
  // The moves along which the potential falls. With either of the first two, there are no draws.
  enum class Scope {
    all,
    // All moves from where some register is not 0. Play starts there and stays there.
    nonzero,
    // The moves that keep a lemma true: all of the second player's, and the first player's
    // `winning_rules` wherever no rule wins at once.
    winning,
  };
  Scope scope = Scope::all;

  // The potential is scale * (weights . registers) + height. A scale of 0 stands for a simpler
  // form: the weighted sum never rises, and the height falls whenever the sum stays the same.
  std::vector<std::int64_t> weights;
  std::int64_t scale = 0;

  // A partition of the registers' values: one region of all, or one for each choice of which are 0.
  std::vector<RegisterRanges> regions;
  // By region, then lemma. A pair is left out if no position in scope has it.
  std::vector<std::map<std::size_t, std::int64_t>> heights;

  // The change of the weighted sum, by lemma and rule, for each `go to` in scope.
  std::map<std::pair<std::size_t, std::size_t>, std::int64_t> changes;
};

// Whether a potential falls along the winning moves from the states of these lemmas. Each lemma has
// an automaton and its winning rules, and its state leads only to others of the list.
bool has_potential(const Machine& machine, const Induction& induction,
                   const std::vector<std::size_t>& lemmas, const Budget& budget);

// The potential with the widest scope, for a proved induction. Throws OutOfReach if none is found.
MachinePotential widest_potential(const Machine& machine, const Induction& induction,
                                  const Budget& budget);

}  // namespace vecgame
