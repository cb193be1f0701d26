// Nim-values: a position's is the least number that no position after it has.
#pragma once

#include <cstdint>
#include <optional>

#include <absl/container/flat_hash_map.h>
#include <vecgame/limits.hpp>

#include "runtime/game/moves.hpp"

namespace vecgame {

class Grundy {
 public:
  // Throws Error if some tuple can be played for ever.
  Grundy(const Game& game, const Limits& limits);

  // Needs every position that can be reached. Throws Error on a cycle. Null at a limit.
  std::optional<std::uint32_t> value(const Position& position);

  Limit limit() const { return limit_; }

 private:
  MoveIndex index_;
  Limits limits_;
  absl::flat_hash_map<Position, std::uint32_t> values_;
  Limit limit_ = Limit::none;
};

// From heap `preperiod` on, the sequence repeats every `period` heaps. Both are the least.
struct Periodicity {
  std::uint64_t period = 0;
  std::uint64_t preperiod = 0;
};

struct Periods {
  Periodicity values;
  Periodicity outcomes;
  Limit limit = Limit::none;  // if set, the rest is unknown
};

// For a game with one coordinate, whose tuples all take. Throws Error for any other.
Periods find_periods(const Game& game, const Limits& limits);

}  // namespace vecgame
