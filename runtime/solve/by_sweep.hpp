// The engine for games with at most two large coordinates at a time.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "runtime/engines/plan/planner.hpp"
#include "runtime/engines/sweep/sweep.hpp"
#include "runtime/solve/solver.hpp"

namespace vecgame {

// Plans when it is first needed, and takes a wider plan whenever one leaves a gap.
class SweepSolver final : public Solver {
 public:
  SweepSolver(const Question& question, const MoveIndex& index)
      : question_(question), index_(index) {}

  Engine engine() const override { return Engine::sweep; }
  Stall advance(OutcomeStream& stream, std::uint64_t end) override;

  // The time for the whole box, as the number of positions that the search would examine in it.
  // Null without a plan.
  std::optional<double> cost();

  // Why there is no plan, or empty.
  const std::string& obstacle() const { return obstacle_; }

 private:
  struct Planned {
    Planned(Plan chosen, Circuit circuit, const Question& question);

    Plan plan;
    Sweep sweep;
  };

  bool has_plan();
  std::unique_ptr<Planned> next_plan();

  const Question& question_;
  const MoveIndex& index_;
  std::optional<Planner> planner_;
  std::unique_ptr<Planned> current_;
  std::string obstacle_;
};

}  // namespace vecgame
