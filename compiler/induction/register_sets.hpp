// Sets of values of a machine's registers, as automata with a track for each register. The
// functions that take a budget throw OutOfReach, as all operations on automata do.
#pragma once

#include "compiler/induction/rule_cases.hpp"
#include "runtime/proof/automata/claim_automaton.hpp"
#include "runtime/proof/automata/number_sets.hpp"

namespace vecgame {

// Where the rule's guard holds and its delta leaves no register negative.
Automaton where_playable(const Rule& rule, int base, const Budget& budget);

// Where adding the delta leads into the set.
Automaton preimage(const Automaton& set, const Delta& delta, const Budget& budget);

}  // namespace vecgame
