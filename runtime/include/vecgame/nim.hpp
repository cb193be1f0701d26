// Nim-values, by which games are added: a position's is the least that no move leads to.
#pragma once

#include <cstdint>
#include <vector>

#include <vecgame/solve.hpp>

namespace vecgame {

/// The answer of `nim_values`.
struct NimValues {
  /// One for each starting position, or for only the first ones if `effort.limit` is set.
  std::vector<NimValue> values;
  /// How they came about.
  Effort effort;
};

/// The values of (n, 0, ..., 0) for each n in `inputs`. Throws Error if the range is empty,
/// negative or past `max_solved_positions`, if play can go on for ever, or if the options ask for
/// misere play or for leaps.
NimValues nim_values(const Game& game, Range inputs, const SolveOptions& options = {});

/// The same for every position whose coordinates lie in `ranges`; the last varies fastest.
NimValues nim_values(const Game& game, const std::vector<Range>& ranges,
                     const SolveOptions& options = {});

}  // namespace vecgame
