#pragma once

#include <cstddef>
#include <vector>

#include <vecgame/game.hpp>

#include "runtime/claim/claim.hpp"
#include "runtime/proof/automata/automaton.hpp"

namespace vecgame {

// The automaton of the positions at which the claim is true. Each of `counters` gets a track, and
// the other coordinates have their values in `fixed`, or 0 past its end. Throws OutOfReach if the
// claim is not of a kind that automata express.
Automaton claim_automaton(const Claim& claim, const std::vector<std::size_t>& counters, int base,
                          const Budget& budget, const Position& fixed = {});

// The same, minimised, with a track for each of the first coordinates.
Automaton where_true(const Claim& claim, Alphabet alphabet, const Budget& budget);
// The text calls those coordinates x0, x1 and so on, since their own names may be keywords of
// claims.
Automaton where_true(const std::string& text, Alphabet alphabet, const Budget& budget);

// The bases from 2 to max_base that the claim suggests, best first. Never empty.
std::vector<int> bases_for(const Claim& claim);

// Names two functions of the claim that need unrelated bases, if it has such.
std::optional<std::string> clash_of_bases(const Claim& claim);

}  // namespace vecgame
