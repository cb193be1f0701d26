// How a certificate writes values: each in the same number of hexadecimal digits.
#pragma once

#include <bit>
#include <cstddef>
#include <span>
#include <string>

#include <vecgame/period.hpp>

namespace vecgame {

// No nim-value exceeds the number of moves.
inline std::size_t digits_per_value(std::size_t moves, PeriodMode mode) {
  return mode == PeriodMode::values ? (std::bit_width(moves | 1) + 3) / 4 : 1;
}

template <class Value>
std::string spell_values(std::span<const Value> values, std::size_t digits) {
  std::string text(values.size() * digits, '0');
  auto next = text.begin();
  for (const Value value : values) {
    for (std::size_t place = digits; place-- > 0;)
      *next++ = "0123456789abcdef"[(value >> (4 * place)) % 16];
  }
  return text;
}

}  // namespace vecgame
