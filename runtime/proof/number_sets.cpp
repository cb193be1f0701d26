#include "runtime/proof/number_sets.hpp"

#include <bit>
#include <utility>

#include <fmt/format.h>

namespace vecgame {
namespace {

using State = Automaton::State;

// The e with root^e = value.
std::optional<int> logarithm(Natural value, int root) {
  int exponent = 0;
  for (; value > 1 && value % root == 0; value /= root) ++exponent;
  return value == 1 ? std::optional(exponent) : std::nullopt;
}

}  // namespace

// The key is how many digits of the bound are read, and the order so far.
Automaton compared_with(int base, const Natural& bound, const std::function<bool(int)>& wanted) {
  std::vector<int> digits;
  for (Natural rest = bound; rest > 0; rest /= base)
    digits.push_back(static_cast<int>(Natural(rest % base).get_si()));
  using Key = std::pair<std::size_t, int>;
  const auto step = [&](Key key, std::size_t letter) {
    const auto [read, order] = key;
    const int difference = static_cast<int>(letter) - (read < digits.size() ? digits[read] : 0);
    return Key(std::min(read + 1, digits.size()), difference == 0  ? order
                                                  : difference > 0 ? 1
                                                                   : -1);
  };
  return unfold({base, 1}, Key(), step,
                [&](Key key) { return wanted(key.first < digits.size() ? -1 : key.second); });
}

Automaton positive_numbers(int base) {
  return compared_with(base, 0, [](int sign) { return sign > 0; });
}

// With base = root^s and radix = root^t, a power is a lone digit root^e at a place p where t
// divides e + s p. The key is s p modulo t while only zeros are read.
Automaton powers_of(int base, const Natural& radix) {
  int root = 2;
  while (!logarithm(base, root)) ++root;
  const int stride = *logarithm(base, root);
  const int period = logarithm(radix, root).value_or(0);
  if (period == 0) {
    throw OutOfReach(fmt::format("no automaton in base {} tells the powers of {}; see --base", base,
                                 radix.get_str()));
  }
  constexpr int found = -1;
  constexpr int failed = -2;
  const auto step = [&](int key, std::size_t digit) {
    if (digit == 0) return key < 0 ? key : (key + stride) % period;
    const std::optional<int> exponent = logarithm(digit, root);
    return key >= 0 && exponent && (key + *exponent) % period == 0 ? found : failed;
  };
  return unfold({base, 1}, 0, step, [](int key) { return key == found; });
}

Automaton odious_numbers(int base) {
  if (!logarithm(base, 2))
    throw OutOfReach(fmt::format("no automaton in base {} counts binary ones; see --base", base));
  return unfold(
      {base, 1}, 0, [](int ones, std::size_t digit) { return (ones + std::popcount(digit)) % 2; },
      [](int ones) { return ones == 1; });
}

// The key is the remainder so far, and that of the next digit's place.
Automaton by_remainder(const Automaton& set, const Natural& modulus) {
  using Key = std::pair<Natural, Natural>;
  const auto step = [&](const Key& key, std::size_t digit) {
    return Key((key.first + key.second * digit) % modulus,
               key.second * set.alphabet.base % modulus);
  };
  if (modulus > max_transitions) throw OutOfReach("a modulus is too large for an automaton");
  return unfold(set.alphabet, Key(0, 1), step,
                [&](const Key& key) { return set.accepts({key.first}); });
}

// The key is the carry, and the state of the set after the digits of the value so far.
Automaton by_linear_form(const Automaton& set, const LinearForm& form) {
  const Alphabet alphabet{set.alphabet.base, form.factors.size()};
  using Key = std::pair<Natural, State>;
  const auto step = [&](Key key, std::size_t letter) {
    auto& [carry, state] = key;
    for (std::size_t track = 0; track < alphabet.tracks; ++track)
      carry += form.factors[track] * alphabet.digit(letter, track);
    state = set.next[state][mpz_fdiv_q_ui(carry.get_mpz_t(), carry.get_mpz_t(), alphabet.base)];
    return key;
  };
  const auto accepts = [&](Key key) -> bool {
    while (key.first > 0) key = step(key, 0);
    return set.accepting[key.first < 0 ? 0 : key.second];
  };
  if (mpz_sizeinbase(form.constant.get_mpz_t(), 2) > 64)
    throw OutOfReach("a sum has a term beyond 2^64");
  return unfold(alphabet, Key(form.constant, 0), step, accepts);
}

}  // namespace vecgame
