#include "compiler/structured/prelude.hpp"

#include <algorithm>
#include <stdexcept>
#include <vector>

#include "compiler/syntax/parse_function.hpp"

namespace vecgame {
namespace {

// A function here calls only others that are here, whatever the program defines.
constexpr std::string_view prelude_text = R"(fn power(base, exponent) {
  let product = 1
  for i in 1..exponent { product *= base }
  return product
}

# The power, or else some number above the bound that is no larger than it.
fn bounded_power(base, exponent, bound) {
  let product = 1
  for i in 1..exponent {
    product *= base
    if product > bound { break }
  }
  return product
}

fn is_power(x, base) {
  if base < 2 { return x == 1 or x == base }
  if x == 0 { return false }
  while x % base == 0 { x /= base }
  return x == 1
}

fn is_pow2(x) { return is_power(x, 2) }

fn is_prime(x) {
  if x < 2 { return false }
  let d = 2
  while d * d <= x {
    if x % d == 0 { return false }
    d += 1
  }
  return true
}

# Whether x is the sum of the first few of 1, 1 + step, 1 + 2 * step, ...
fn is_polygonal(x, step) {
  let term = 1
  while x >= term {
    x -= term
    term += step
  }
  return x == 0
}

fn is_square(x) { return is_polygonal(x, 2) }

fn is_triangular(x) { return is_polygonal(x, 1) }

fn is_perfect(x) {
  let total = 0
  for d in 1..x / 2 {
    if x % d == 0 { total += d }
  }
  return x > 0 and total == x
}

fn is_fibonacci(x) {
  let a = 0
  let b = 1
  while a < x {
    let c = a + b
    a = b
    b = c
  }
  return a == x
}

fn digit_sum(x, base) {
  if base < 2 { return x }
  let total = 0
  while x > 0 {
    total += x % base
    x /= base
  }
  return total
}

fn popcount(x) { return digit_sum(x, 2) }

fn is_odious(x) { return popcount(x) % 2 == 1 }

fn is_evil(x) { return popcount(x) % 2 == 0 }

fn min(a, b) { return a - (a - b) }

fn max(a, b) { return a + (b - a) }

fn xor(a, b) {
  let total = 0
  let bit = 1
  while a > 0 or b > 0 {
    if a % 2 + b % 2 == 1 { total += bit }
    a /= 2
    b /= 2
    bit *= 2
  }
  return total
}

fn gcd(a, b) {
  while b > 0 {
    let rest = a % b
    a = b
    b = rest
  }
  return a
}
)";

std::vector<syntax::Function> parse_prelude() {
  const Source source("prelude", prelude_text);
  Diagnostics diagnostics(source);
  std::vector<syntax::Function> functions;
  for (std::string_view rest = source.text(); !rest.empty();)
    functions.push_back(syntax::parse_function(rest, source, diagnostics));
  diagnostics.throw_errors();
  return functions;
}

}  // namespace

const syntax::Function& prelude_function(std::string_view name) {
  static const std::vector<syntax::Function> functions = parse_prelude();
  const auto found = std::ranges::find_if(
      functions, [&](const syntax::Function& function) { return function.name.text == name; });
  if (found == functions.end()) throw std::logic_error("the prelude lacks a built-in function");
  return *found;
}

}  // namespace vecgame
