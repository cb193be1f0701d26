// Turns a FRACTRAN program into a structured one, with a variable for the exponent of each prime.
#pragma once

#include <optional>
#include <string>

#include <vecgame/error.hpp>
#include <vecgame/text.hpp>

namespace vecgame {

/// A FRACTRAN program, and what is asked of it. The tests are expressions in `n` and the exponents
/// p2, p3, p5, ...
struct FractranRequest {
  /// The fractions. The game is named after them.
  Text file;
  /// The run starts from times * input^n.
  Text input{"1"};
  Text times{"1"};
  /// The test of a win, when the run halts.
  Text accept;
  /// The claim to write into the program.
  std::optional<Text> expect;
  /// `accept` is tested after each step instead, and halting rejects.
  bool accepts_on_the_way = false;
  /// The test of a loss. It is made after each step, second.
  std::optional<Text> until;
  /// If set, told of each place that may not mean what it was read as.
  Writer warn;
};

/// The text of the structured program. Throws Error.
std::string fractran(const FractranRequest& request);

}  // namespace vecgame
