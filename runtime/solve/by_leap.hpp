// The engine for games whose moves are mostly forced.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "runtime/engines/leap/leaper.hpp"
#include "runtime/solve/solver.hpp"

namespace vecgame {

// Leaps on one thread, and on several once the inputs prove costly.
class LeapSolver final : public Solver {
 public:
  LeapSolver(const Question& question, std::vector<std::size_t> counters)
      : question_(question),
        leaper_(question.game, question.misere, question.budget, std::move(counters)) {}

  Engine engine() const override { return Engine::leap; }
  Stall advance(OutcomeStream& stream, std::uint64_t end) override;

 private:
  const Question& question_;
  Leaper leaper_;
};

// Leaps a short way from the position. If forced plies far outnumber choices there, so that leaps
// are likely to pay, returns the counters that were met.
std::optional<std::vector<std::size_t>> try_leaping(const Game& game, const Position& position,
                                                    bool misere, const Budget& budget);

}  // namespace vecgame
