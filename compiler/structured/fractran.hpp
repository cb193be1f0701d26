// Turns a FRACTRAN program into a structured one, with a variable for the exponent of each prime.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "runtime/text/source.hpp"

namespace vecgame {

// A fraction tests each prime of its denominator, and that must stay within max_expression_height.
inline constexpr std::size_t max_denominator_primes = 500;

// What is asked of a FRACTRAN program, as the user wrote it.
struct FractranQuestion {
  Source input;  // the run starts from times * input^n
  Source times;
  Source accept;  // of `n` and the final exponents p2, p3, p5, ...
  std::optional<Source> expect;
};

// The text of a program that accepts when the run halts with `accept` true. The game is named
// after the source. Throws Error.
std::string translate_fractran(const Source& source, const FractranQuestion& question,
                               std::vector<std::string>* warnings = nullptr);

}  // namespace vecgame
