// Division by a positive number that rounds one way, whatever the sign of the value.
#pragma once

#include <cassert>
#include <cstdint>

namespace vecgame {

constexpr std::int64_t floor_divide(std::int64_t value, std::int64_t divisor) {
  assert(divisor > 0);
  return value / divisor - (value % divisor < 0 ? 1 : 0);
}

constexpr std::int64_t ceiling_divide(std::int64_t value, std::int64_t divisor) {
  return -floor_divide(-value, divisor);
}

}  // namespace vecgame
