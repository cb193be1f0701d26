// A written solution of the olympiad problem, from a state program and its induction.
#pragma once

#include <string>

#include "compiler/export/solution/document.hpp"
#include "compiler/induction/induction.hpp"
#include "runtime/claim/claim.hpp"
#include "runtime/game/notation.hpp"

namespace vecgame {

// Nobody would read a solution with more states than this.
inline constexpr std::size_t max_solution_states = 50;

// `game` is the machine's game, packed or one-hot, and the claim is about inputs. Throws
// OutOfReach if a state has no proved formula, or a statement of the text does not pass its check.
std::string write_solution(const Machine& machine, const Game& game, const Claim& claim,
                           const Induction& induction, Markup markup, const Budget& budget);

}  // namespace vecgame
