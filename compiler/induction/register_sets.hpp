// Sets of values of a machine's registers, as automata with a track for each register. The
// functions that take a budget throw OutOfReach, as all operations on automata do.
#pragma once

#include <string>
#include <vector>

#include <vecgame/prove.hpp>

#include "compiler/machine/machine.hpp"
#include "runtime/claim/claim.hpp"
#include "runtime/proof/automata/automaton.hpp"

namespace vecgame {

// A range for each register.
using RegisterRanges = std::vector<OpenRange>;

// Where a claim about the registers is true.
Automaton where_true(const Claim& claim, Alphabet alphabet, const Budget& budget);
// The same for the text of a claim that calls the registers x0, x1 and so on. A register's own name
// may be a keyword of claims.
Automaton where_true(const std::string& text, Alphabet alphabet, const Budget& budget);

// Where every register is in its range.
Automaton where_within(const RegisterRanges& ranges, int base, const Budget& budget);

// Where the rule's guard holds and its delta leaves no register negative.
Automaton where_playable(const Rule& rule, int base, const Budget& budget);

// Where adding the delta leads into the set.
Automaton preimage(const Automaton& set, const Delta& delta, const Budget& budget);

// The intersection is not minimised, since most are only tested for emptiness. The others are.
Automaton intersection(const Automaton& one, const Automaton& other, const Budget& budget);
Automaton united(const Automaton& one, const Automaton& other, const Budget& budget);
Automaton difference(const Automaton& one, const Automaton& other, const Budget& budget);

bool intersects(const Automaton& one, const Automaton& other, const Budget& budget);

}  // namespace vecgame
