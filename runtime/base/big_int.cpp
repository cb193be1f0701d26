#include "runtime/base/big_int.hpp"

#include <string>

namespace vecgame {

BigInt read_digits(std::string_view digits) {
  std::string plain(digits);
  std::erase(plain, '_');
  plain.erase(0, plain.find_first_not_of('0'));  // which would mean octal
  return plain.empty() ? BigInt(0) : BigInt(plain);
}

// A long division takes off as many digits as fit a word.
std::vector<int> digits_of(BigInt number, int base) {
  std::uint64_t chunk = 1;
  while (chunk <= std::numeric_limits<std::uint64_t>::max() / base) chunk *= base;
  std::vector<int> digits;
  for (BigInt remainder; number > 0;) {
    divide_qr(BigInt(number), BigInt(chunk), number, remainder);
    auto word = static_cast<std::uint64_t>(remainder);
    for (std::uint64_t place = 1; number > 0 ? place < chunk : word > 0;
         place *= base, word /= base)
      digits.push_back(static_cast<int>(word % base));
  }
  return digits;
}

std::size_t bit_length(const BigInt& number) {
  return number == 0 ? 0 : msb(abs(number)) + 1;
}

}  // namespace vecgame
