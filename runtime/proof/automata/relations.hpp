// Automata for functions and relations. The graph of a function of some tracks has one track more,
// the last, and accepts where that holds the function's value.
#pragma once

#include <cstddef>

#include "runtime/proof/automata/automaton.hpp"

namespace vecgame {

// The same condition, on `tracks` tracks of which it ignores the new ones.
Automaton widened(const Automaton& automaton, std::size_t tracks, const Budget& budget);

// Given the graphs of f and g, and a relation on two tracks, the x with relation(f(x), g(x)).
// Given a relation on three, the (x, v) with relation(f(x), g(x), v).
Automaton substitute(const Automaton& relation, const Automaton& first, const Automaton& second,
                     const Budget& budget);

}  // namespace vecgame
