// Looks for a smaller game with the same claim.
#pragma once

#include <cstdint>
#include <functional>
#include <variant>

#include <vecgame/shrink.hpp>

#include "runtime/proof/checker/verdict.hpp"
#include "runtime/solve/statement.hpp"

namespace vecgame {

struct ShrinkOptions {
  Goal goal = Goal::tuples;
  std::uint64_t seed = 0;
  unsigned threads = 0;
  int base = 0;                               // of the proofs; 0 is any that suits
  Budget budget;                              // its time ends the search
  std::function<void(const Shrunk&)> report;  // called with each new best, one call at a time
  // If set, it is the whole search: it offers games that are meant to be equivalent, until the time
  // is up. Each thread calls it with a seed of its own.
  std::function<void(std::uint64_t seed, const std::function<void(const Game&)>& offer)> seek;
};

// The smallest game found, which carries the claim, and the range if it is not proved. If the given
// game is proved, so is that one. If the given game is not shown to meet its claim, the reason
// instead. A list of inputs is met on its usual ones. Throws Error if the claim names a coordinate.
std::variant<Shrunk, Proof> shrink(const Game& game, const Statement& statement,
                                   const ShrinkOptions& options);

}  // namespace vecgame
