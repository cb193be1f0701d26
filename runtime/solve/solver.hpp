// The one interface of the engines.
#pragma once

#include <cstdint>

#include "runtime/solve/outcome_stream.hpp"

namespace vecgame {

// Why an engine stopped short.
struct Stall {
  Obstacle obstacle;      // without a limit if it did not stop short
  bool is_final = false;  // it will decide no later position either
};

class Solver {
 public:
  virtual ~Solver() = default;

  virtual Engine engine() const = 0;

  // Puts outcomes into the stream until that is over or reaches index `end`, or until a position
  // that this engine cannot decide. Throwing OutOfReach is a final stall.
  virtual Stall advance(OutcomeStream& stream, std::uint64_t end) = 0;
};

}  // namespace vecgame
