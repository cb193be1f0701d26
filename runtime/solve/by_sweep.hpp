// The engine for games with at most two large coordinates at a time.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "runtime/engines/plan/planner.hpp"
#include "runtime/engines/sweep/sweep.hpp"
#include "runtime/solve/solver.hpp"

namespace vecgame {

// Takes a wider plan whenever one leaves a gap.
class SweepSolver final : public Solver {
 public:
  SweepSolver(const Question& question, const Budget& turn, const MoveIndex& index,
              Findings& findings)
      : question_(question),
        turn_(turn),
        findings_(findings),
        planner_(index, question.box.ranges(), turn) {}

  Stall advance(Stream& stream, std::uint64_t end) override;
  std::optional<double> work_left(const Stream& stream) const override;

 private:
  struct Planned {
    Planned(Plan chosen, Circuit circuit, const Question& question, const Budget& turn);

    Plan plan;
    Sweep sweep;
  };

  std::unique_ptr<Planned> next_plan();

  const Question& question_;
  Budget turn_;
  Findings& findings_;
  Planner planner_;
  std::optional<Plan> untried_;  // a turn ended before it had its circuit
  std::string obstacle_;         // why the latest plan had none
  std::unique_ptr<Planned> current_;
  std::optional<std::uint64_t> gap_;  // the latest index that it left undecided
  std::unique_ptr<Planned> wider_;    // being tried on a gap
};

}  // namespace vecgame
