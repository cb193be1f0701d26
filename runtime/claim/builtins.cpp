#include "runtime/claim/builtins.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <type_traits>

#include <vecgame/error.hpp>

namespace vecgame {
namespace {

using Word = std::uint64_t;

Word popcount(Word x) {
  return std::popcount(x);
}

Word popcount(const Natural& x) {
  return mpz_popcount(x.get_mpz_t());
}

bool is_square(Word x) {
  // Rounding to a double moves the root of a square by far less than one half.
  const auto root = static_cast<Word>(std::llround(std::sqrt(static_cast<double>(x))));
  return root >> 32 == 0 && root * root == x;
}

bool is_square(const Natural& x) {
  return mpz_perfect_square_p(x.get_mpz_t()) != 0;
}

template <typename Number>
bool is_power(Number x, const Number& base) {
  if (base < 2) return x == 1 || x == base;
  while (x > 1 && x % base == 0) x /= base;
  return x == 1;
}

bool is_fibonacci(Word x) {
  Word current = 0;
  Word previous = 1;
  while (current < x) {
    if (__builtin_add_overflow(previous, current, &previous)) return false;
    std::swap(previous, current);
  }
  return current == x;
}

// Gessel's test.
bool is_fibonacci(const Natural& x) {
  return is_square(Natural(5 * x * x + 4)) || is_square(Natural(5 * x * x - 4));
}

Word multiply_modulo(Word x, Word y, Word modulus) {
  return static_cast<Word>(static_cast<__uint128_t>(x) * y % modulus);
}

// One round of Miller and Rabin's test, for odd x.
bool is_strong_probable_prime(Word x, Word base) {
  const int twos = std::countr_zero(x - 1);
  Word power = 1;
  for (Word exponent = (x - 1) >> twos; exponent != 0; exponent /= 2) {
    if (exponent % 2 == 1) power = multiply_modulo(power, base, x);
    base = multiply_modulo(base, base, x);
  }
  if (power == 1) return true;
  for (int i = 0; i < twos; ++i, power = multiply_modulo(power, power, x)) {
    if (power == x - 1) return true;
  }
  return false;
}

// No composite below 2^64 passes the test for all of the first twelve primes.
bool is_prime(Word x) {
  constexpr std::array<Word, 12> bases{2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37};
  if (x < 2) return false;
  for (const Word base : bases) {
    if (x % base == 0) return x == base;
  }
  return std::ranges::all_of(bases, [x](Word base) { return is_strong_probable_prime(x, base); });
}

// Whether 2^exponent - 1 is prime, by Lucas and Lehmer's test.
bool is_mersenne_exponent(Word exponent) {
  if (!is_prime(exponent)) return false;
  const Natural candidate = (Natural(1) << exponent) - 1;
  Natural term = 4;
  for (Word i = 2; i < exponent; ++i) term = (term * term - 2) % candidate;
  return exponent == 2 || term == 0;
}

bool is_prime(const Natural& x) {
  if (x.fits_ulong_p()) return is_prime(Word{x.get_ui()});
  if (popcount(Natural(x + 1)) == 1) return is_mersenne_exponent(popcount(x));
  if (mpz_probab_prime_p(x.get_mpz_t(), 1) == 0) return false;
  throw Error("is_prime cannot be certain that a number beyond 2^64 is prime");
}

// By Euclid and Euler, the even perfect numbers are 2^(p-1) (2^p - 1) with 2^p - 1 prime.
bool is_perfect(Word x) {
  if (x == 0) return false;
  const int twos = std::countr_zero(x);
  return x >> twos == (Word{2} << twos) - 1 && is_prime(x >> twos);
}

bool is_perfect(const Natural& x) {
  // Ochem and Rao showed that no odd number below 10^1500 is perfect.
  if (x % 2 == 1 && mpz_sizeinbase(x.get_mpz_t(), 10) > 1500) {
    throw Error("is_perfect cannot be certain about an odd number beyond 10^1500");
  }
  const Word exponent = popcount(x);
  return x != 0 && x == ((Natural(1) << exponent) - 1) << (exponent - 1) &&
         is_mersenne_exponent(exponent);
}

// Makes both forms from one generic lambda.
template <typename Function>
constexpr Builtin builtin(std::string_view name, Function /*function*/) {
  constexpr bool is_binary = std::is_invocable_v<Function, Word, Word>;
  const auto call = []<typename Number>(Number x, [[maybe_unused]] Number y) -> Word {
    if constexpr (is_binary) {
      return Function{}(x, y);
    } else {
      return Function{}(x);
    }
  };
  return {name, is_binary ? 2 : 1, call, call};
}

constexpr std::array table{
    builtin("is_pow2", [](const auto& x) { return popcount(x) == 1; }),
    builtin("is_power", [](const auto& x, const auto& base) { return is_power(x, base); }),
    builtin("is_prime", [](const auto& x) { return is_prime(x); }),
    builtin("is_square", [](const auto& x) { return is_square(x); }),
    builtin("is_perfect", [](const auto& x) { return is_perfect(x); }),
    builtin("is_fibonacci", [](const auto& x) { return is_fibonacci(x); }),
    builtin("is_odious", [](const auto& x) { return popcount(x) % 2 == 1; }),
    builtin("is_evil", [](const auto& x) { return popcount(x) % 2 == 0; }),
    builtin("popcount", [](const auto& x) { return popcount(x); }),
};

}  // namespace

std::span<const Builtin> builtins() {
  return table;
}

}  // namespace vecgame
