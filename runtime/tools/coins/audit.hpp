// Checks the theory against whole boards, solved one by one with no use of XOR.
#pragma once

#include <cstdint>
#include <vector>

#include "runtime/tools/coins/rule.hpp"

namespace vecgame::coins {

inline constexpr int max_audit_width = 20;

struct Audit {
  std::uint64_t boards = 0;
  std::uint64_t winning_boards = 0;
  std::uint64_t moves = 0;
  std::uint64_t wrong_boards = 0;  // whose nim-value is not the XOR of their heads
  std::uint64_t rising_moves = 0;  // that do not lower the board's binary number
  std::uint64_t wrong_values = 0;  // that differ from the closed form
  bool has_closed_form = false;

  std::uint64_t mismatches() const { return wrong_boards + rising_moves + wrong_values; }
};

// Plays `moves[k]` on every board of coins 1 to moves.size() - 1 that has a head at coin k, and
// counts the times that the board's binary number is no lower afterwards.
std::uint64_t count_rising_moves(const std::vector<std::vector<Coins>>& moves);

// Every board as wide as `values` go. Throws Error if there would be too many moves.
Audit audit(const Rule& rule, const std::vector<Value>& values);

}  // namespace vecgame::coins
