// The run of a structured program, shown by its source lines.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include <vecgame/compile.hpp>

#include "interface/report/output/output.hpp"

namespace vecgame {

// What a claim says of one start.
struct Claimed {
  std::string authority;  // "the claim is_pow2(n)", or "the list in wins.txt"
  bool first_player_wins;
};

// Prints the run with its loops folded, and its result beside the claim. If the run is too long to
// follow, or does not end in `outcome`, prints nothing and returns false.
bool print_source_trace(const Output& output, const Program& program, std::int64_t input,
                        Outcome outcome, const std::optional<Claimed>& claimed,
                        const Budget& budget);

}  // namespace vecgame
