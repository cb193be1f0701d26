// Looks for a smaller game with the same claim.
#pragma once

#include <cstdint>
#include <functional>
#include <variant>

#include "runtime/proof/checker/verdict.hpp"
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
  int base = 2;                               // of the proofs
  Budget budget;                              // its time ends the search
  std::function<void(const Shrunk&)> report;  // called with each new best, one call at a time
};

// The smallest game found, which carries the claim, and the range if it is not proved. If the given
// game is proved, so is that one. If the given game is not shown to meet its claim, the reason
// instead. Throws Error if the claim names a coordinate.
std::variant<Shrunk, Ruling> shrink(const Game& game, const Claim& claim,
                                    const ShrinkOptions& options);

}  // namespace vecgame
