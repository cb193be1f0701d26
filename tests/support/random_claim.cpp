#include "tests/support/random_claim.hpp"

#include <map>
#include <random>
#include <vector>

#include <fmt/format.h>

namespace vecgame::testing {
namespace {

class ClaimMaker {
 public:
  ClaimMaker(unsigned seed, bool linear) : random_(seed), linear_(linear) {}

  RandomClaim make() {
    names_ = {"x", "k"};
    const Part body = below(2) == 0 ? test(1) : term(1);
    function_ = body.value;
    names_ = {"n"};
    const Part claim = test(2);
    return {fmt::format("define f(x, k) = {}; {}", body.text, claim.text),
            [value = claim.value](std::int64_t n) {
              return value({{"n", n}}) != 0;
            }};
  }

 private:
  using Values = std::map<std::string, BigInt>;
  using Value = std::function<BigInt(const Values&)>;
  struct Part {
    std::string text;
    Value value;
  };

  unsigned below(std::size_t limit) { return static_cast<unsigned>(random_() % limit); }

  static Part number(unsigned value) {
    return {std::to_string(value), [value](const Values&) { return BigInt(value); }};
  }

  static Part variable(const std::string& name) {
    return {name, [name](const Values& values) { return values.at(name); }};
  }

  using Operator = std::function<BigInt(const BigInt&, const BigInt&)>;
  static Part apply(const char* shape, const Part& one, const Part& other, const Operator& apply) {
    return {fmt::format(fmt::runtime(shape), one.text, other.text),
            [x = one.value, y = other.value, apply](const Values& values) {
              return apply(x(values), y(values));
            }};
  }

  Part leaf() { return below(4) == 0 ? number(below(5)) : variable(names_[below(names_.size())]); }

  // The variable may have the name of an outer one. Its range stays short.
  Part quantified(const std::string& word, int depth) {
    const std::string name(1, "kkjn"[below(4)]);
    const Part first = number(below(3));
    const Part last = word == "sum" && linear_ ? number(below(4))
                      : names_.size() == 1     ? leaf()
                                               : apply("({} % {})", leaf(), number(6), remainder);
    const bool is_exponent = word != "sum" && below(4) == 0;
    const Part other = leaf();
    names_.push_back(name);
    const Part power =
        apply("{}^{}", number(2), variable(name),
              [](const BigInt&, const BigInt& k) { return BigInt(1) << static_cast<unsigned>(k); });
    const Part body = is_exponent && other.text != name ? compared(power, other)
                      : word == "sum"                   ? term(depth)
                                                        : test(depth);
    names_.pop_back();
    return {fmt::format("({} {} in {}..{}: {})", word, name, first.text, last.text, body.text),
            [=](const Values& outer) {
              Values values = outer;
              BigInt total = 0;
              BigInt misses = 0;
              for (BigInt k = first.value(outer); k <= last.value(outer); ++k) {
                values[name] = k;
                const BigInt value = body.value(values);
                total += value;
                misses += value == 0 ? 1 : 0;
              }
              return word == "sum" ? total : BigInt(word == "exists" ? total > 0 : misses == 0);
            }};
  }

  Part compared(const Part& one, const Part& other) {
    switch (below(4)) {
      case 0: return apply("({} == {})", one, other, std::equal_to{});
      case 1: return apply("({} != {})", one, other, std::not_equal_to{});
      case 2: return apply("({} < {})", one, other, std::less{});
      default: return apply("({} >= {})", one, other, std::greater_equal{});
    }
  }

  Part test(int depth) {
    const unsigned shape = depth == 0 ? 0 : below(8);
    if (shape == 1 || shape == 2) return quantified("exists", depth - 1);
    if (shape == 3) return quantified("forall", depth - 1);
    if (shape == 0 || shape == 4) {
      const Part one = term(depth == 0 ? 1 : depth);
      return compared(one, leaf());
    }
    const Part one = test(depth - 1);
    const Part other = test(depth - 1);
    if (shape == 7 && function_) return call(leaf(), one);
    if (shape == 5)
      return apply("({} and {})", one, other,
                   [](const BigInt& x, const BigInt& y) { return x != 0 && y != 0; });
    return apply("(not {} or {})", one, other,
                 [](const BigInt& x, const BigInt& y) { return x == 0 || y != 0; });
  }

  Part call(const Part& one, const Part& other) {
    return apply("f({}, {})", one, other, [f = function_](const BigInt& x, const BigInt& k) {
      return f({{"x", x}, {"k", k}});
    });
  }

  static BigInt remainder(const BigInt& x, const BigInt& y) { return y == 0 ? x : BigInt(x % y); }

  static BigInt common_divisor(const BigInt& x, const BigInt& y) {
    return y == 0 ? x : common_divisor(y, x % y);
  }

  static BigInt digits_modulo_three(const BigInt& x, const BigInt& base) {
    if (base < 2 || x == 0) return x % 3;
    return (x % base + digits_modulo_three(x / base, base)) % 3;
  }

  Part term(int depth) {
    if (depth == 0) return leaf();
    const Part one = term(depth - 1);
    const Part other = term(depth - 1);
    const Part factor = linear_ ? number(below(5)) : leaf();
    switch (below(9)) {
      case 0: return apply("({} + {})", one, other, std::plus<BigInt>{});
      case 1:
        return apply("({} - {})", one, other,
                     [](const BigInt& x, const BigInt& y) { return x > y ? BigInt(x - y) : 0; });
      case 2: return apply("({} * {})", one, factor, std::multiplies<BigInt>{});
      case 3: return apply("({} % {})", one, factor, remainder);
      case 4: return apply("gcd({}, {})", one, factor, common_divisor);
      case 5: return apply("(digit_sum({}, {}) % 3)", one, factor, digits_modulo_three);
      case 6: return depth > 1 ? quantified("sum", depth - 1) : one;
      case 7: return depth > 1 ? test(depth - 1) : other;
      default: return function_ ? call(one, other) : one;
    }
  }

  std::mt19937 random_;
  bool linear_;
  std::vector<std::string> names_;
  Value function_;  // null while its own body is made
};

}  // namespace

RandomClaim random_claim(unsigned seed, bool linear) {
  return ClaimMaker(seed, linear).make();
}

}  // namespace vecgame::testing
