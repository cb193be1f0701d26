// Natural numbers of any size, for claims and for the inputs that only a proof can reach.
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <string_view>
#include <vector>

#include <boost/multiprecision/cpp_int.hpp>

namespace vecgame {

// It can hold a negative number too, as a step on the way.
using Natural = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                              boost::multiprecision::et_off>;

// Keeps a typo such as 9^9^9 from filling the memory.
inline constexpr std::size_t max_natural_bits = 1 << 16;

// `digits` are decimal, and may have leading zeros and underscores.
Natural read_digits(std::string_view digits);

// Least significant first, and none for 0.
std::vector<int> digits_of(Natural number, int base);

std::size_t bit_length(const Natural& number);

template <class Word>
bool fits(const Natural& number) {
  return std::numeric_limits<Word>::min() <= number && number <= std::numeric_limits<Word>::max();
}

}  // namespace vecgame
