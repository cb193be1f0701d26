// How a certificate writes values: each in the same number of hexadecimal digits.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <string>

#include <vecgame/period.hpp>

namespace vecgame {

// No nim-value exceeds the number of moves.
inline std::size_t digits_per_value(std::size_t moves, PeriodMode mode) {
  return mode == PeriodMode::values ? (std::bit_width(moves | 1) + 3) / 4 : 1;
}

// The values from `first` to before `end`.
std::string spell_values(std::uint64_t first, std::uint64_t end, const auto& value_at,
                         std::size_t digits) {
  std::string text(static_cast<std::size_t>(end - first) * digits, '0');
  auto next = text.begin();
  for (std::uint64_t index = first; index < end; ++index) {
    const std::uint32_t value = value_at(index);
    for (std::size_t place = digits; place-- > 0;)
      *next++ = "0123456789abcdef"[(value >> (4 * place)) % 16];
  }
  return text;
}

}  // namespace vecgame
