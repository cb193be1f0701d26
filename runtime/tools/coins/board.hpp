// Play on a row of coins, given by its heads. `values` come from coin_values().
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <vector>

#include "runtime/tools/coins/rule.hpp"

namespace vecgame::coins {

// The player to move loses exactly when this is 0.
Value xor_of(const Coins& heads, const std::vector<Value>& values);

Coins after(const Coins& heads, const Coins& turned);

struct MoveList {
  std::vector<Coins> moves;  // by their rightmost coin, then in dictionary order
  bool is_complete = true;
};

// Both stop after `most` moves, or a few seconds.
MoveList legal_moves(const Rule& rule, const Coins& heads, std::size_t most);
MoveList winning_moves(const Rule& rule, const Coins& heads, const std::vector<Value>& values,
                       std::size_t most);

// The same game as tuples, with coordinates heads 1..width and then tails 1..width.
// Throws Error if it would be too large.
Game as_tuples(const Rule& rule, int width, int origin);

}  // namespace vecgame::coins
