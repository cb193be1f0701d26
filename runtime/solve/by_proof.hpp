// The engine that finds a proof once, and then reads outcomes off its period or its automata.
#pragma once

#include <cstdint>
#include <optional>

#include "runtime/proof/finder/period_finder.hpp"
#include "runtime/proof/finder/prover.hpp"
#include "runtime/solve/solver.hpp"

namespace vecgame {

class ProofSolver final : public Solver {
 public:
  // `patience` bounds the search for a proof, where another engine is sure to do.
  explicit ProofSolver(const Question& question,
                       std::optional<std::chrono::nanoseconds> patience = std::nullopt);

  Engine engine() const override { return Engine::proof; }
  Stall advance(OutcomeStream& stream, std::uint64_t end) override;

 private:
  const Question& question_;
  Question seeking_;
  std::optional<Period> periodic_;
  std::optional<Finding> finding_;
};

// For any game, a search for a period with no more effort than an engine should risk on it.
Period seek_period(const Question& question, PeriodMode mode);

// A position of the question's box, or one within max_entry from which the values run alike.
Position position_like(const ProvedPeriod& period, const Question& question, Position position);

// Tells how many positions of the box have each value, a line of its longer side at a time.
void count_by_period(const ProvedPeriod& period, const Question& question, const Budget& budget,
                     const std::function<void(const std::vector<std::uint64_t>&)>& take);

}  // namespace vecgame
