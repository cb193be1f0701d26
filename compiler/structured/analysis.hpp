// Data-flow analyses: which registers hold known constants before each node, and which are live.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <vector>

#include "compiler/structured/flow.hpp"

namespace vecgame::flow {

// A register that is absent is 0. One that is present maps to its value if that is the same on
// every path, and else to null. Most registers are 0 most of the time, so the map stays small.
using Values = std::map<Register, std::optional<std::int64_t>>;

std::optional<std::int64_t> value_of(const Values& values, Register place);

// Whether a step's payment succeeds, if the values tell.
std::optional<bool> can_pay(const Values& values, const Amounts& take);

// The values on the way to `next`, and on the way to `otherwise`.
Values after_success(Values values, const Node& node);
Values after_failure(Values values, const Node& node);

// The values before each node, or null for a node that cannot be reached. Throws Error if too many
// values are held at once.
std::vector<std::optional<Values>> find_values(const Graph& graph);

// For each node, the live registers: those that may be nonzero and may still decide a step.
std::vector<std::set<Register>> find_live(const Graph& graph,
                                          const std::vector<std::optional<Values>>& values);

}  // namespace vecgame::flow
