// Where rules are legal, in terms of a range for each register. A guard compares a register with a
// number, so this needs no automata, and serves for any number of registers.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include <vecgame/prove.hpp>

#include "compiler/machine/machine.hpp"
#include "runtime/base/budget.hpp"

namespace vecgame {

// A range for each register.
using RegisterRanges = std::vector<OpenRange>;

enum class Extent { nowhere, partly, everywhere };

// None of the ranges is empty.
Extent where_legal(const Rule& rule, const RegisterRanges& ranges);

struct RuleCase {
  RegisterRanges ranges;
  std::vector<std::size_t> rules;  // each is legal throughout the ranges
};

// Guards on many registers can make exponentially many cases.
inline constexpr std::size_t max_rule_cases = 1000;

// Splits the ranges into cases, each with all of its legal rules. If the mover is given, a case in
// which a rule wins at once for the mover has that rule alone. Throws OutOfReach if there are more
// than max_rule_cases.
std::vector<RuleCase> split_by_rules(const State& state, std::optional<Player> mover,
                                     const RegisterRanges& ranges, const Budget& budget);

// Points at which to test a statement about a case. Each register runs up to `side`, or else takes
// its first two values. There are none if a register starts far beyond the side.
std::vector<Position> samples_within(const RegisterRanges& ranges, std::int64_t side);

}  // namespace vecgame
