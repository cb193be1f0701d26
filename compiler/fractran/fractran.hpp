// Turns a FRACTRAN program into a structured one, with a variable for the exponent of each prime.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "runtime/base/source.hpp"

namespace vecgame {

// A fraction tests each prime of its denominator, and that must stay within max_expression_height.
inline constexpr std::size_t max_denominator_primes = 500;

// What is asked of a FRACTRAN program, as the user wrote it.
struct FractranQuestion {
  Source input;  // the run starts from times * input^n
  Source times;
  // The tests are of `n` and the exponents p2, p3, p5, ...
  Source accept;  // when the run halts
  std::optional<Source> expect;
  bool accepts_on_the_way =
      false;                    // `accept` is tested after each step instead, and halting rejects
  std::optional<Source> until;  // rejects; tested after each step, second
};

// The text of a program that answers the question. The game is named after the source.
// Throws Error.
std::string translate_fractran(const Source& source, const FractranQuestion& question,
                               std::vector<std::string>* warnings = nullptr);

}  // namespace vecgame
