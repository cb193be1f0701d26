#include "runtime/base/decimal.hpp"

#include <algorithm>
#include <charconv>
#include <string>

namespace vecgame {
namespace {

template <class Number>
bool read_all(std::string_view text, Number& number) {
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  return error == std::errc{} && end == text.data() + text.size();
}

}  // namespace

std::optional<std::int64_t> whole_value(std::string_view decimal) {
  const std::size_t mark = std::min(decimal.find_first_of("eE"), decimal.size());
  std::string_view power = decimal.substr(std::min(mark + 1, decimal.size()));
  if (power.starts_with('+')) power.remove_prefix(1);
  std::int16_t exponent = 0;
  if (mark < decimal.size() && !read_all(power, exponent)) return std::nullopt;

  std::string digits(decimal.substr(0, mark));
  const std::size_t point = std::min(digits.find('.'), digits.size());
  digits.erase(point, 1);
  const auto whole_digits = static_cast<std::size_t>(
      std::max<std::int64_t>(static_cast<std::int64_t>(point) + exponent, 0));
  if (digits.find_first_not_of('0', whole_digits) != std::string::npos) return std::nullopt;
  digits.resize(whole_digits, '0');
  std::int64_t value = 0;
  if (!read_all('0' + digits, value) || value > max_exact_double) return std::nullopt;
  return value;
}

std::string json_integer(std::int64_t number) {
  const std::string digits = std::to_string(number);
  return -max_exact_double <= number && number <= max_exact_double ? digits : '"' + digits + '"';
}

}  // namespace vecgame
