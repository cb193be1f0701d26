// Whole numbers on their way to and from programs that hold them as doubles.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace vecgame {

// Every whole number up to this size is exactly a double.
inline constexpr std::int64_t max_exact_double = std::int64_t{1} << 53;

// The value of digits with an optional fraction and exponent, if it is exactly whole. A value past
// max_exact_double is refused too, since it may have been rounded before it was written.
std::optional<std::int64_t> whole_value(std::string_view decimal);

// A JSON number, or past max_exact_double a decimal string, since many readers would round it.
std::string json_integer(std::int64_t number);

}  // namespace vecgame
