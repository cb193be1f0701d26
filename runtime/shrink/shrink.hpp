// Looks for a smaller game with the same claim.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include <vecgame/prove.hpp>
#include <vecgame/solve.hpp>

#include "runtime/claim/claim.hpp"

namespace vecgame {

// What to have fewest of. The other breaks ties.
enum class Goal { tuples, coordinates };

// A game that is not proved has been verified for n from 1 to this.
inline constexpr std::int64_t shrink_range = 300;

struct Shrunk {
  Game game;
  bool is_proved;
};

struct ShrinkOptions {
  Goal goal = Goal::tuples;
  std::uint64_t seed = 0;
  unsigned threads = 0;
  ProveOptions proof;                         // its limits end the search
  std::function<void(const Shrunk&)> report;  // called with each new best, one call at a time
};

// `start` must meet the claim. If it is proved, so is the result. Throws Error if the game is too
// large to anneal, or the claim names a coordinate.
Shrunk shrink(const Shrunk& start, const Claim& claim, const ShrinkOptions& options);

}  // namespace vecgame
