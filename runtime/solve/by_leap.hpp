// The engine for games whose moves are mostly forced.
#pragma once

#include <cstdint>

#include "runtime/engines/leap/leaper.hpp"
#include "runtime/solve/solver.hpp"

namespace vecgame {

// Leaps on one thread, and on several once the inputs prove costly.
class LeapSolver final : public Solver {
 public:
  LeapSolver(const Question& question, const Budget& turn, Findings& findings)
      : question_(question),
        turn_(turn),
        findings_(findings),
        leaper_(question.game, question.misere, turn) {}

  Stall advance(Stream& stream, std::uint64_t end) override;

 private:
  Outcome solve_and_learn(const Position& position);

  const Question& question_;
  Budget turn_;
  Findings& findings_;
  Leaper leaper_;
  double plies_ = 0;
  double branches_ = 0;
};

}  // namespace vecgame
