#include "runtime/claim/builtins.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <numeric>
#include <type_traits>

#include <vecgame/error.hpp>

namespace vecgame {
namespace {

Word popcount(Word x) {
  return std::popcount(x);
}

Word popcount(const BigInt& x) {
  const std::span limbs(x.backend().limbs(), x.backend().size());
  return std::accumulate(limbs.begin(), limbs.end(), Word{0},
                         [](Word sum, Word limb) { return sum + popcount(limb); });
}

bool is_square(Word x) {
  // Rounding to a double moves the root of a square by far less than one half.
  const auto root = static_cast<Word>(std::llround(std::sqrt(static_cast<double>(x))));
  return root >> 32 == 0 && root * root == x;
}

bool is_square(const BigInt& x) {
  if (x < 0) return false;
  const BigInt root = sqrt(x);
  return root * root == x;
}

bool is_triangular(const BigInt& x) {
  return is_square(BigInt(8 * x + 1));
}

bool is_triangular(Word x) {
  return x >> 61 == 0 ? is_square(8 * x + 1) : is_triangular(BigInt(x));
}

// By multiplying, which on long numbers is many times quicker than dividing.
template <typename Number>
bool is_power(const Number& x, const Number& base) {
  if (base < 2) return x == 1 || x == base;
  Number power = 1;
  for (const Number most = x / base; power <= most;) power *= base;
  return power == x;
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
bool is_fibonacci(const BigInt& x) {
  return is_square(BigInt(5 * x * x + 4)) || is_square(BigInt(5 * x * x - 4));
}

Word multiply_modulo(Word x, Word y, Word modulus) {
  if (modulus >> 32 == 0) return x * y % modulus;
  return static_cast<Word>(boost::multiprecision::uint128_t(x) * y % modulus);
}

// One round of Miller and Rabin's test, for odd x. `times` multiplies modulo x.
template <typename Number>
bool is_strong_probable_prime(const Number& x, Number base, const auto& times) {
  Number exponent = x - 1;
  int twos = 0;
  for (; (exponent & 1) == 0; exponent >>= 1) ++twos;
  Number power = 1;
  for (; exponent != 0; exponent >>= 1, base = times(base, base)) {
    if ((exponent & 1) != 0) power = times(power, base);
  }
  if (power == 1) return true;
  for (int i = 0; i < twos; ++i, power = times(power, power)) {
    if (power == x - 1) return true;
  }
  return false;
}

// No composite below 2^64 passes the test for all of these.
constexpr std::array<Word, 12> first_primes{2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37};

// Whether 2^exponent - 1 is prime, by Lucas and Lehmer's test.
bool is_mersenne_exponent(Word exponent, const Budget& budget) {
  if (!is_prime(exponent)) return false;
  const BigInt candidate = (BigInt(1) << exponent) - 1;
  BigInt term = 4;
  for (Word i = 2; i < exponent; ++i) {
    budget.check();
    term = term * term + candidate - 2;
    while (term > candidate) term = (term & candidate) + (term >> exponent);
  }
  return exponent == 2 || term == candidate;
}

bool is_long_prime(const BigInt& x, const Budget& budget) {
  constexpr Word trial_divisors = 1 << 16;  // together far cheaper than one round on a long number
  if (fits<Word>(x)) return is_prime(static_cast<Word>(x));
  if (popcount(BigInt(x + 1)) == 1) return is_mersenne_exponent(popcount(x), budget);
  for (Word divisor = 2; divisor < std::min<Word>(trial_divisors, 4 * bit_length(x)); ++divisor) {
    if (is_prime(divisor) && integer_modulus(x, divisor) == 0) return false;
  }
  const auto times = [&](const BigInt& one, const BigInt& other) {
    budget.check();
    return one * other % x;
  };
  const auto passes = [&](Word base) { return is_strong_probable_prime(x, BigInt(base), times); };
  if (!std::ranges::all_of(first_primes, passes)) return false;
  throw Error("is_prime cannot be certain that a number beyond 2^64 is prime");
}

// By Euclid and Euler, the even perfect numbers are 2^(p-1) (2^p - 1) with 2^p - 1 prime.
bool is_perfect(Word x) {
  if (x == 0) return false;
  const int twos = std::countr_zero(x);
  return x >> twos == (Word{2} << twos) - 1 && is_prime(x >> twos);
}

bool is_long_perfect(const BigInt& x, const Budget& budget) {
  // Ochem and Rao showed that no odd number below 10^1500 is perfect.
  if (x % 2 == 1 && x >= pow(BigInt(10), 1500)) {
    throw Error("is_perfect cannot be certain about an odd number beyond 10^1500");
  }
  const Word exponent = popcount(x);
  return x != 0 && x == ((BigInt(1) << exponent) - 1) << (exponent - 1) &&
         is_mersenne_exponent(exponent, budget);
}

// In unary, a number is the sum of its digits. Base 0 is taken alike.
template <typename Number>
Number digit_sum(Number x, const Number& base) {
  if (base < 2) return x;
  Number sum = 0;
  for (; x != 0; x /= base) sum += x % base;
  return sum;
}

Word greatest_common_divisor(Word x, Word y) {
  return std::gcd(x, y);
}

BigInt greatest_common_divisor(const BigInt& x, const BigInt& y) {
  return gcd(x, y);
}

// Makes both forms from a generic lambda, or from one for words and one that takes a budget.
template <typename OnWords, typename OnBigInts = OnWords>
constexpr Builtin builtin(std::string_view name, OnWords /*function*/,
                          OnBigInts /*function*/ = {}) {
  constexpr bool is_binary = std::is_invocable_v<OnWords, Word, Word>;
  const auto on_words = [](std::span<Word> x, [[maybe_unused]] std::span<const Word> y) {
    for (std::size_t i = 0; i < x.size(); ++i) {
      if constexpr (is_binary) {
        x[i] = OnWords{}(x[i], y[i]);
      } else {
        x[i] = OnWords{}(x[i]);
      }
    }
  };
  const auto on_big_ints = [](const BigInt& x, [[maybe_unused]] const BigInt& y,
                              [[maybe_unused]] const Budget& budget) {
    if constexpr (!std::is_same_v<OnWords, OnBigInts>) {
      return BigInt(OnBigInts{}(x, budget));
    } else if constexpr (is_binary) {
      return BigInt(OnWords{}(x, y));
    } else {
      return BigInt(OnWords{}(x));
    }
  };
  return {name, is_binary ? 2 : 1, on_words, on_big_ints};
}

constexpr std::array all_builtins{
    builtin("is_pow2", [](const auto& x) { return x != 0 && (x & (x - 1)) == 0; }),
    builtin("is_power", [](const auto& x, const auto& base) { return is_power(x, base); }),
    builtin(
        "is_prime", [](Word x) { return is_prime(x); },
        [](const BigInt& x, const Budget& budget) { return is_long_prime(x, budget); }),
    builtin("is_square", [](const auto& x) { return is_square(x); }),
    builtin("is_triangular", [](const auto& x) { return is_triangular(x); }),
    builtin(
        "is_perfect", [](Word x) { return is_perfect(x); },
        [](const BigInt& x, const Budget& budget) { return is_long_perfect(x, budget); }),
    builtin("is_fibonacci", [](const auto& x) { return is_fibonacci(x); }),
    builtin("is_odious", [](const auto& x) { return popcount(x) % 2 == 1; }),
    builtin("is_evil", [](const auto& x) { return popcount(x) % 2 == 0; }),
    builtin("popcount", [](const auto& x) { return popcount(x); }),
    builtin("digit_sum", [](const auto& x, const auto& base) { return digit_sum(x, base); }),
    builtin("gcd", [](const auto& x, const auto& y) { return greatest_common_divisor(x, y); }),
    builtin("min", [](const auto& x, const auto& y) { return std::min(x, y); }),
    builtin("max", [](const auto& x, const auto& y) { return std::max(x, y); }),
    builtin("xor", [](const auto& x, const auto& y) { return x ^ y; }),
};

}  // namespace

std::span<const Builtin> builtins() {
  return all_builtins;
}

const Builtin* find_builtin(std::string_view name) {
  const auto found = std::ranges::find(builtins(), name, &Builtin::name);
  return found != builtins().end() ? &*found : nullptr;
}

bool is_prime(Word x) {
  if (x < 2) return false;
  for (const Word prime : first_primes) {
    if (x % prime == 0) return x == prime;
  }
  const auto times = [x](Word one, Word other) { return multiply_modulo(one, other, x); };
  return std::ranges::all_of(first_primes,
                             [&](Word base) { return is_strong_probable_prime(x, base, times); });
}

}  // namespace vecgame
