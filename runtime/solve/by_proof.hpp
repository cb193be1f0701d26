// The engine that finds a proof once, and then reads outcomes off its period or its automata.
#pragma once

#include <cstdint>
#include <optional>

#include "runtime/solve/solver.hpp"
#include "runtime/proof/finder/period_finder.hpp"
#include "runtime/proof/finder/prover.hpp"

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
  std::optional<PeriodRuling> periodic_;
  std::optional<Finding> finding_;
};

// For any game, a search for a period with no more effort than an engine should risk on it.
PeriodRuling seek_period(const Question& question, PeriodMode mode);

// Tells how many positions of the box have each value, a line of its longer side at a time.
void count_by_period(const ProvedPeriod& period, const Box& box, const Budget& budget,
                     const std::function<void(const std::vector<std::uint64_t>&)>& take);

// Like decide(), for `count` inputs from `first`, which may be too large for a box. The question's
// own box is not used.
Course decide_huge_inputs(const Question& question, BigInt first, std::uint64_t count,
                          OutcomeSink& sink);

}  // namespace vecgame
