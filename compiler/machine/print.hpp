// The parts of a machine, written as in a program.
#pragma once

#include <string>
#include <string_view>

#include "compiler/machine/machine.hpp"

namespace vecgame {

// "go to", "win", "accept" or "reject"
std::string_view name_of(Ending ending);

// The `define` lines of a program, and its `expect` line unless the claim is empty.
std::string print_claim(const std::vector<std::string>& definitions, std::string_view expect);

// A state program that compiles to the same game. `headers` are whole lines, such as `expect`.
std::string print_machine(const Machine& machine, std::string_view headers);

// "a == 0 and b > 1"
std::string print_guard(const Machine& machine, const Rule& rule);

// "when a == 0: (-2, +1) and go to S1"
std::string print_rule(const Machine& machine, const Rule& rule);

// "F1: (-2, +1) and go to S1 (line 11)", unless the rule has a label of its own.
std::string rule_label(const Machine& machine, const State& state, const Rule& rule);

// "start (-1, 0) and go to S1 (line 6)"
std::string start_label(const Machine& machine);

}  // namespace vecgame
