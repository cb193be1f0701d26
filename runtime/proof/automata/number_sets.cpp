#include "runtime/proof/automata/number_sets.hpp"

#include <numeric>
#include <utility>

#include <fmt/format.h>

namespace vecgame {
namespace {

// The e with root^e = value.
std::optional<int> logarithm(BigInt value, int root) {
  int exponent = 0;
  for (; value > 1 && value % root == 0; value /= root) ++exponent;
  return value == 1 ? std::optional(exponent) : std::nullopt;
}

// The key is the remainder so far, and that of the next digit's place.
Automaton where_remainder(Alphabet alphabet, const BigInt& modulus,
                          const std::function<bool(std::uint64_t)>& accepts, const Budget& budget) {
  if (modulus > max_transitions) throw OutOfReach("a modulus is too large for an automaton");
  const auto divisor = static_cast<std::uint64_t>(modulus);
  using Key = std::pair<std::uint64_t, std::uint64_t>;
  const auto step = [&](Key key, std::size_t digit) {
    return Key((key.first + key.second * digit) % divisor, key.second * alphabet.base % divisor);
  };
  return unfold(
      alphabet, Key(0, 1), step, [&](Key key) { return accepts(key.first); }, budget);
}

}  // namespace

// The key is how many digits of the bound are read, and the order so far.
Automaton numbers(int base, Operation comparison, const BigInt& bound, const Budget& budget) {
  const std::vector<int> digits = digits_of(bound, base);
  using Key = std::pair<std::size_t, int>;
  const auto step = [&](Key key, std::size_t letter) {
    const auto [read, order] = key;
    const int difference = static_cast<int>(letter) - (read < digits.size() ? digits[read] : 0);
    return Key(std::min(read + 1, digits.size()), difference == 0  ? order
                                                  : difference > 0 ? 1
                                                                   : -1);
  };
  return unfold(
      {base, 1}, Key(), step,
      [&](Key key) { return compares(key.first < digits.size() ? -1 : key.second, comparison, 0); },
      budget);
}

Automaton where_within(const std::vector<OpenRange>& ranges, int base, const Budget& budget) {
  Automaton set = constant_automaton({base, ranges.size()}, true);
  for (std::size_t track = 0; track < ranges.size(); ++track) {
    LinearForm axis{std::vector<BigInt>(ranges.size())};
    axis.factors[track] = 1;
    const auto keep = [&](Operation comparison, std::int64_t bound) {
      set = intersection(
          set, by_linear_form(numbers(base, comparison, bound, budget), axis, budget), budget);
    };
    if (ranges[track].first > 0) keep(Operation::greater_equal, ranges[track].first);
    if (ranges[track].last) keep(Operation::less_equal, *ranges[track].last);
  }
  return set;
}

std::optional<int> root_of(const BigInt& number) {
  for (int root = 2; root <= max_base; ++root) {
    if (logarithm(number, root) > 0) return root;
  }
  return std::nullopt;
}

// With base = root^s and radix = root^t, a power is a lone digit root^e at a place p where t
// divides e + s p. The key is s p modulo t while only zeros are read.
Automaton powers_of(int base, const BigInt& radix, const Budget& budget) {
  if (radix < 2)
    return numbers(base, radix == 0 ? Operation::less_equal : Operation::equal, 1, budget);
  const int root = *root_of(base);
  const int stride = *logarithm(base, root);
  const int period = logarithm(radix, root).value_or(0);
  if (period == 0) {
    throw OutOfReach(
        fmt::format("no automaton in base {} tells the powers of {}", base, radix.str()),
        Limit::base);
  }
  constexpr int found = -1;
  constexpr int failed = -2;
  const auto step = [&](int key, std::size_t digit) {
    if (digit == 0) return key < 0 ? key : (key + stride) % period;
    const std::optional<int> exponent = logarithm(digit, root);
    return key >= 0 && exponent && (key + *exponent) % period == 0 ? found : failed;
  };
  return unfold(
      {base, 1}, 0, step, [](int key) { return key == found; }, budget);
}

// The base and the radix are powers of one root, so a digit is taken apart into digits of the root.
// The key is the least number in the class of the sum so far, and what the next of those is worth.
Automaton by_digit_sum(const Automaton& set, const BigInt& radix, const Classes& classes,
                       const Budget& budget) {
  const int base = set.alphabet.base;
  const int root = *root_of(base);
  if (!logarithm(radix, root)) {
    throw OutOfReach(radix == 2 ? fmt::format("no automaton in base {} counts binary ones", base)
                                : fmt::format("no automaton in base {} adds the digits of base {}",
                                              base, radix.str()),
                     root_of(radix) ? Limit::base : Limit::none);
  }
  if (classes.threshold + classes.period > max_transitions || radix > max_transitions)
    throw OutOfReach("a sum of digits is too large for an automaton");
  const auto threshold = static_cast<int>(classes.threshold);
  const auto period = static_cast<int>(classes.period);
  const auto limit = static_cast<int>(radix);
  using Key = std::pair<int, int>;
  const auto step = [&](Key key, std::size_t digit) {
    auto [sum, worth] = key;
    for (int place = 1; place < base; place *= root) {
      sum += static_cast<int>(digit) / place % root * worth;
      worth = worth * root == limit ? 1 : worth * root;
    }
    return Key(sum < threshold ? sum : threshold + (sum - threshold) % period, worth);
  };
  return unfold(
      set.alphabet, Key(0, 1), step, [&](Key key) { return set.accepts({key.first}); }, budget);
}

// The key is whether all digits agree so far.
Automaton nim_sums(int base, const Budget& budget) {
  if (root_of(base) != 2)
    throw OutOfReach(fmt::format("no automaton in base {} expresses xor", base), Limit::base);
  const Alphabet alphabet{base, 3};
  const auto step = [&](bool agree, std::size_t letter) {
    return agree &&
           (alphabet.digit(letter, 0) ^ alphabet.digit(letter, 1)) == alphabet.digit(letter, 2);
  };
  return unfold(alphabet, true, step, std::identity{}, budget);
}

Automaton by_remainder(const Automaton& set, const BigInt& modulus, const Budget& budget) {
  const auto accepts = [&](std::uint64_t remainder) { return set.accepts({remainder}); };
  return where_remainder(set.alphabet, modulus, accepts, budget);
}

Automaton by_gcd(const Automaton& set, const BigInt& constant, const Budget& budget) {
  const auto accepts = [&](std::uint64_t remainder) {
    return set.accepts({std::gcd(remainder, static_cast<std::uint64_t>(constant))});
  };
  return where_remainder(set.alphabet, constant, accepts, budget);
}

// The key (carry, m) says that m must divide the carry plus what is unread of a - c. After a digit,
// that is sum + base * rest. Multiples of m may be added to the sum, to take out the factor base.
Automaton congruences(int base, const BigInt& modulus, const Budget& budget) {
  if (modulus > max_transitions) throw OutOfReach("a modulus is too large for an automaton");
  const Alphabet alphabet{base, 3};
  using Key = std::pair<int, int>;
  constexpr Key failed(-1, 0);
  const auto step = [&](Key key, std::size_t letter) {
    const auto [carry, divisor] = key;
    int sum = carry + alphabet.digit(letter, 0) - alphabet.digit(letter, 2) + base * divisor;
    const int shared = std::gcd(base, divisor);
    if (key == failed || sum % shared != 0) return failed;
    while (sum % base != 0) sum += divisor;
    return Key(sum / base % (divisor / shared), divisor / shared);
  };
  return unfold(
      alphabet, Key(0, static_cast<int>(modulus)), step, [](Key key) { return key.first == 0; },
      budget);
}

LinearForm sum_of(LinearForm one, const LinearForm& other, const BigInt& times) {
  if (times == 0) return one;
  one.factors.resize(std::max(one.factors.size(), other.factors.size()));
  for (std::size_t track = 0; track < other.factors.size(); ++track)
    one.factors[track] += times * other.factors[track];
  one.constant += times * other.constant;
  return one;
}

// The key is the carry, and the state of the set after the digits of the value so far.
Automaton by_linear_form(const Automaton& set, LinearForm form, const Budget& budget) {
  const Alphabet alphabet{set.alphabet.base, form.factors.size()};
  using Key = std::pair<BigInt, AutomatonState>;
  const auto step = [&](Key key, std::size_t letter) {
    auto& [carry, state] = key;
    for (std::size_t track = 0; track < alphabet.tracks; ++track)
      carry += form.factors[track] * alphabet.digit(letter, track);
    const int digit = (static_cast<int>(carry % alphabet.base) + alphabet.base) % alphabet.base;
    carry = (carry - digit) / alphabet.base;
    state = set.next[state][digit];
    return key;
  };
  const auto accepts = [&](Key key) -> bool {
    for (; key.first > 0; key = step(key, 0)) budget.check();
    return set.accepting[key.first < 0 ? 0 : key.second];
  };
  // While the base divides every factor, the next digit of the value is the constant's alone.
  // Reading it now keeps the carries small.
  Key start(form.constant, 0);
  const auto is_multiple = [&](const BigInt& factor) { return factor % alphabet.base == 0; };
  while (std::ranges::all_of(form.factors, is_multiple) &&
         std::ranges::count(form.factors, 0) < std::ssize(form.factors)) {
    budget.check();
    start = step(start, 0);
    for (BigInt& factor : form.factors) factor /= alphabet.base;
  }
  if (bit_length(abs(start.first)) > 64) throw OutOfReach("a sum has a term beyond 2^64");
  return unfold(alphabet, start, step, accepts, budget);
}

}  // namespace vecgame
