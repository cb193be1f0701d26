// Turns a claim into a program whose first player wins exactly where the claim is true.
#pragma once

#include <string>

#include <vecgame/error.hpp>
#include <vecgame/limits.hpp>
#include <vecgame/text.hpp>

namespace vecgame {

struct SynthesizeRequest {
  /// An expression in `n`. It may begin with definitions: `define f(x) = ...; f(n)`.
  Text claim;
  /// For the `game` line. Whatever a name cannot hold becomes `_`.
  std::string name = "synthesized";
  /// The base in which a state program reads n, from 2 to 16; 0 tries those that suit the claim.
  int base = 0;
  Limits limits;
};

struct SynthesizeResult {
  /// The text of the program, which carries the claim.
  std::string program;
  /// Empty for a state program with lemmas, which `prove` settles for every n. For a structured
  /// program, the reason why there is no such state program.
  std::string why_structured;
};

/// Throws Error, or OutOfReach at a limit.
SynthesizeResult synthesize(const SynthesizeRequest& request);

}  // namespace vecgame
