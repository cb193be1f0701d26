// The quantity that falls, which keeps an induction from going round in circles.
#pragma once

#include <vector>

#include "compiler/induction/induction.hpp"

namespace vecgame {

// Where a rule can be played, and leaves the first player winning by the lemmas.
Automaton where_good_for_first(const Machine& machine, const Induction& induction, Player mover,
                               const Rule& rule, const Budget& budget);

// Sets the measure, and the winning rules and heights of the `chosen` lemmas, which must follow
// from each other. Returns whether it found one.
bool find_measure(const Machine& machine, Induction& induction,
                  const std::vector<std::size_t>& chosen, const Budget& budget);

}  // namespace vecgame
