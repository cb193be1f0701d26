// The engines that find a proof once, and then read positions off it.
#pragma once

#include <cstdint>
#include <optional>

#include "runtime/proof/finder/theorem_finder.hpp"
#include "runtime/solve/solver.hpp"

namespace vecgame {

// For one or two heaps.
class PeriodSolver final : public Solver {
 public:
  PeriodSolver(const Question& question, Budget turn, Findings& findings)
      : question_(question), turn_(std::move(turn)), findings_(findings) {}

  Stall advance(Stream& stream, std::uint64_t end) override;
  std::optional<double> work_left(const Stream& stream) const override;

 private:
  Position position_like(Position position) const;
  void count(const Stream::PutCounts& put) const;

  const Question& question_;
  Budget turn_;
  Findings& findings_;
};

// For the outcomes of any game that `prove` can settle.
class AutomatonSolver final : public Solver {
 public:
  AutomatonSolver(const Question& question, const Budget& turn, Findings& findings);

  Stall advance(Stream& stream, std::uint64_t end) override;
  std::optional<double> work_left(const Stream& stream) const override;

 private:
  const Question& question_;
  Budget turn_;
  Findings& findings_;
  std::optional<LemmaFinder> finder_;  // until it has succeeded
};

}  // namespace vecgame
