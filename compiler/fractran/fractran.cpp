#include <algorithm>
#include <filesystem>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <vecgame/fractran.hpp>
#include <vecgame/game.hpp>

#include "compiler/fractran/fractions.hpp"
#include "compiler/machine/print.hpp"
#include "compiler/syntax/parse_function.hpp"
#include "runtime/base/ascii.hpp"
#include "runtime/claim/builtins.hpp"
#include "runtime/claim/claim.hpp"

namespace vecgame {
namespace {

// A fraction tests each prime of its denominator, and that must stay within max_expression_height.
constexpr std::size_t max_denominator_primes = 500;

using Primes = std::set<std::uint64_t>;

using ascii::trimmed;

std::string game_name(const Source& source) {
  std::string name = std::filesystem::path(source.name()).stem().string();
  if (name.empty() || !ascii::is_letter(name.front())) return "fractran";
  std::ranges::replace_if(
      name, [](char letter) { return !ascii::is_letter_or_digit(letter); }, '_');
  return name;
}

// The 13 of `p13`.
std::uint64_t named_prime(const Expression& variable, const Source& source) {
  const std::string digits = variable.name.substr(1);
  if (variable.name.front() != 'p' || digits.empty() || digits.front() == '0' ||
      digits.find_first_not_of("0123456789") != std::string::npos) {
    source.fail(
        variable.offset,
        fmt::format("unknown name '{}'; use 'n', or 'p13' for the exponent of 13", variable.name));
  }
  const BigInt number = read_digits(digits);
  if (number >= max_trial_divisor * max_trial_divisor) {
    source.fail(variable.offset, "primes must be below 2^32");
  }
  if (!is_prime(static_cast<std::uint64_t>(number))) {
    source.fail(variable.offset, fmt::format("'{}' names no exponent, since {} is not prime",
                                             variable.name, digits));
  }
  return static_cast<std::uint64_t>(number);
}

// Adds the primes that the test names, and refuses whatever a program could not evaluate.
void check_test(const Expression& test, const Source& source, Primes& primes) {
  if (test.operation == Operation::call || test.operation == Operation::power) {
    source.fail(test.offset, "functions and '^' can be used only in the claim");
  }
  if (test.value > max_entry) {
    source.fail(test.offset, "this number is beyond the limit of 10^18");
  }
  if (test.operation == Operation::variable && test.name != "n") {
    primes.insert(named_prime(test, source));
  }
  for (const Expression& operand : test.operands) check_test(operand, source, primes);
}

// The exponent of a prime in times * input^n.
std::string first_exponent(std::uint64_t prime, const Exponents& input, const Exponents& times) {
  std::vector<std::string> terms;
  if (input.contains(prime)) {
    terms.push_back(input.at(prime) == 1 ? "n" : fmt::format("{} * n", input.at(prime)));
  }
  if (times.contains(prime)) terms.push_back(std::to_string(times.at(prime)));
  return terms.empty() ? "0" : fmt::to_string(fmt::join(terms, " + "));
}

// The condition that the denominator divides the current number.
std::string condition(const Fraction& fraction) {
  std::vector<std::string> tests;
  for (const auto& [prime, exponent] : fraction.exponents) {
    if (exponent < 0) tests.push_back(fmt::format("p{} >= {}", prime, -exponent));
  }
  return tests.empty() ? "true" : fmt::to_string(fmt::join(tests, " and "));
}

// A line that multiplies by the fraction, or nothing if the fraction is 1.
std::string multiplication(const Fraction& fraction) {
  std::vector<std::string> steps;
  for (const auto& [prime, exponent] : fraction.exponents) {
    if (exponent < 0) steps.push_back(fmt::format("p{} -= {}", prime, -exponent));
  }
  for (const auto& [prime, exponent] : fraction.exponents) {
    if (exponent > 0) steps.push_back(fmt::format("p{} += {}", prime, exponent));
  }
  return steps.empty() ? "" : fmt::format("      {}\n", fmt::join(steps, "; "));
}

bool fits_one_chain(const std::vector<Fraction>& fractions) {
  return fractions.size() < syntax::max_block_depth;
}

// The body of the loop: one chain of `else if`, unless that would be nested too deep.
std::string one_step(const std::vector<Fraction>& fractions, const std::string& tests) {
  const bool is_chain = fits_one_chain(fractions);
  // Without a chain each step ends in `continue`, so the tests wait for the next round.
  std::string text =
      is_chain || tests.empty() ? "" : "    if stepped {\n" + tests + "    }\n    stepped = 1\n";
  for (const Fraction& fraction : fractions) {
    text += fmt::format("    {}if {} {{  # {}\n{}", is_chain && !text.empty() ? "} else " : "",
                        condition(fraction), fraction.text, multiplication(fraction));
    if (!is_chain) text += "      continue\n    }\n";
  }
  return text + (is_chain ? "    } else {\n      break\n    }\n" + tests : "    break\n");
}

std::size_t count_denominator_primes(const Fraction& fraction) {
  return std::ranges::count_if(fraction.exponents, [](auto& power) { return power.second < 0; });
}

// Numerators and denominators that are written in two rows or columns are read as whole numbers. A
// whole number always fires, so the fractions after it are dead.
void warn_of_dead_fractions(const std::vector<Fraction>& fractions, const Source& source,
                            const Writer& warn) {
  const auto whole = std::ranges::find(fractions, 0U, count_denominator_primes);
  if (fractions.end() - whole < 2) return;
  warn(source.render(
      whole->offset, "warning",
      "this is a whole number, so nothing after it can fire; write a fraction as 3/2"));
}

}  // namespace

std::string fractran(const FractranRequest& request) {
  const Source source(request.file);
  const std::vector<Fraction> fractions = read_fractions(source);
  for (const Fraction& fraction : fractions) {
    if (count_denominator_primes(fraction) <= max_denominator_primes) continue;
    source.fail(fraction.offset, fmt::format("a denominator has at most {} different primes",
                                             max_denominator_primes));
  }
  if (request.warn) warn_of_dead_fractions(fractions, source, request.warn);
  const Exponents input = read_product(Source(request.input));
  const Exponents times = read_product(Source(request.times));
  const Source accept(request.accept);

  Primes primes;
  check_test(parse_expression(accept), accept, primes);
  if (request.until) {
    const Source until(*request.until);
    check_test(parse_expression(until), until, primes);
  }
  const auto add_primes = [&](const Exponents& exponents) {
    for (const auto& [prime, exponent] : exponents) primes.insert(prime);
  };
  add_primes(input);
  add_primes(times);
  for (const Fraction& fraction : fractions) add_primes(fraction.exponents);

  std::string start = trimmed(Source(request.times).text());
  if (!input.empty())
    start = fmt::format("{}({})^n", times.empty() ? "" : start + " * ",
                        trimmed(Source(request.input).text()));
  std::string text = fmt::format(
      "# A FRACTRAN program, started from {}. Each pK is the exponent of the prime K.\ngame {}\n",
      start, game_name(source));
  if (request.expect) {
    Game claimed({"n"}, {});
    Claim(request.expect->text, {}, request.expect->name).state_in(claimed);
    text += print_claim(claimed.definitions, claimed.expect);
  }
  text += "\nmain(n) {\n";
  for (const std::uint64_t prime : primes) {
    text += fmt::format("  let p{} = {}\n", prime, first_exponent(prime, input, times));
  }
  const std::string acceptance = fmt::format("  if {} {{ accept }}\n", trimmed(accept.text()));
  std::string tests = request.accepts_on_the_way ? "  " + acceptance : "";
  if (request.until)
    tests += fmt::format("    if {} {{ reject }}\n", trimmed(Source(*request.until).text()));
  if (!tests.empty() && !fits_one_chain(fractions)) text += "  let stepped = 0\n";
  return text + fmt::format("  while true {{\n{}  }}\n{}  reject\n}}\n", one_step(fractions, tests),
                            request.accepts_on_the_way ? "" : acceptance);
}

}  // namespace vecgame
