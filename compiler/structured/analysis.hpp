// What is known of the registers before each node.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <vector>

#include "compiler/structured/flow.hpp"

namespace vecgame::flow {

// The value of each register that may not be 0, where it is the same on every path. Most registers
// are 0 most of the time, so this stays small.
using Values = std::map<Register, std::optional<std::int64_t>>;

std::optional<std::int64_t> value_of(const Values& values, Register place);

// Whether a step's payment succeeds, if the values tell.
std::optional<bool> can_pay(const Values& values, const Amounts& take);

// The values on the way to `next`, and on the way to `otherwise`.
Values after_success(Values values, const Node& node);
Values after_failure(Values values, const Node& node);

// Null for a node that cannot be reached. Throws Error if too many values are held at once.
std::vector<std::optional<Values>> find_values(const Graph& graph);

// The registers whose value may still decide a step, among those that may not be 0.
std::vector<std::set<Register>> find_live(const Graph& graph,
                                          const std::vector<std::optional<Values>>& values);

}  // namespace vecgame::flow
