// Weights for the coordinates that make a potential: a weighted sum that each given vector lowers.
//
// Floating point only suggests weights. Those that are returned were checked in whole numbers.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include <vecgame/game.hpp>

#include "runtime/base/big_int.hpp"
#include "runtime/base/budget.hpp"

namespace vecgame {

using Weights = std::vector<std::int64_t>;

WideInteger weighted_sum(const Weights& weights, const Tuple& vector);

// What each vector must do to the weighted sum.
enum class Slope { falls, never_rises };

// Small positive weights, or null if none were found. Their sum is the least possible whenever that
// is at most 15,000 in two dimensions, or 140 in three. Throws OutOfReach.
std::optional<Weights> find_weights(std::size_t dimension, const std::vector<Tuple>& vectors,
                                    const Budget& budget, Slope slope = Slope::falls);

// Weights of at least `least`, perhaps 0, whose total price is near the lowest. Throws OutOfReach.
std::optional<Weights> cheapest_weights(const std::vector<Tuple>& vectors,
                                        const std::vector<double>& least,
                                        const std::vector<double>& prices, const Budget& budget);

}  // namespace vecgame
