#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "compiler/machine/machine.hpp"

namespace vecgame {

// A machine with the same outcomes and no guards: the mover claims that a guard holds, and the
// opponent wins if it does not. The given states keep their indices, and new ones follow them.
Machine lower_guards(const Machine& machine);

// A machine with the same outcomes whose start is a move that lowers the input, as the first tuple
// of a game must be. For `start in X` that move takes 1, and the second player's only move gives it
// back.
Machine with_opening_move(Machine machine);

// "A_rule2_check": the name of a new state, in which a guard is under `check` or has `passed`.
std::string guard_state_name(const State& state, std::size_t rule_index, std::string_view stage);

// "A: assert the guard (line 7)": the label of a new rule, to `assert`, `refute` or `concede`.
std::string guard_label(const State& state, std::string_view verb, std::size_t line);

}  // namespace vecgame
