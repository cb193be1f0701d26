// Reading and measuring integers of any size.
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <string_view>
#include <vector>

#include <vecgame/big_int.hpp>

namespace vecgame {

// Holds the product of two 64-bit integers, and is far quicker than a BigInt.
using WideInteger = boost::multiprecision::int128_t;

// Keeps a typo such as 9^9^9 from filling the memory.
inline constexpr std::size_t max_big_int_bits = 1 << 16;

// `digits` are decimal, and may have leading zeros and underscores.
BigInt read_digits(std::string_view digits);

// Least significant first, and none for 0.
std::vector<int> digits_of(BigInt number, int base);

std::size_t bit_length(const BigInt& number);

template <class Word>
bool fits(const BigInt& number) {
  return std::numeric_limits<Word>::min() <= number && number <= std::numeric_limits<Word>::max();
}

}  // namespace vecgame
