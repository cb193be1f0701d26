// Reads FRACTRAN's numbers straight into prime exponents, so that no power is ever computed.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "runtime/base/source.hpp"

namespace vecgame {

// These keep factoring quick, and every sum of exponents far below max_entry.
inline constexpr std::size_t max_fractran_bytes = std::size_t{1} << 20;
inline constexpr std::size_t max_fractran_digits = 65536;
inline constexpr std::uint64_t max_trial_divisor = 65536;
inline constexpr std::int64_t max_written_exponent = 1'000'000'000;

// Each prime with its exponent, which is negative in a denominator and never 0.
using Exponents = std::map<std::uint64_t, std::int64_t>;

struct Fraction {
  std::string text;  // as it was written, on one line
  Exponents exponents;
  std::size_t offset = 0;
};

// One or more fractions, in any of the usual notations. Throws Error.
std::vector<Fraction> read_fractions(const Source& source);

// A positive whole number, such as `12` or `2^100 * 3`. Throws Error.
Exponents read_product(const Source& source);

}  // namespace vecgame
