// The inner loop of the search among coin moves, for the widest vectors that the processor has.
#pragma once

#include <cstdint>
#include <span>

namespace vecgame::coins {

// So many bytes after the end of each row may be read.
inline constexpr int scan_overrun = 128;

// The first index from `first` on at which the XOR of two or more rows is `byte`. If there is none
// before `end`, some number that is at least `end`.
int find_xor(std::span<const std::uint8_t* const> rows, int first, int end, std::uint8_t byte);

}  // namespace vecgame::coins
