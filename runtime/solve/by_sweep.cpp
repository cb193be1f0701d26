// The engine for games with at most two large coordinates at a time.
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "runtime/base/parallel.hpp"
#include "runtime/engines/plan/planner.hpp"
#include "runtime/engines/sweep/sweep.hpp"
#include "runtime/solve/solver.hpp"

namespace vecgame {
namespace {

// Takes a wider plan whenever one leaves a gap.
class SweepSolver final : public Solver {
 public:
  using Solver::Solver;

  // With a new plan the work can be foreseen, so the turn ends and the shares are set anew.
  Stall advance(Stream& stream, std::uint64_t end) override {
    if (question_.misere)
      return {
          obstacle_of(
              Limit::sweep,
              "in misere play it needs positive weights that no tuple raises, and rows that fit"),
          true};
    if (!current_) {
      current_ = next_plan();
      findings_.has_plan = current_ || !obstacle_.empty();
      if (current_) return {};
      findings_.no_plan = obstacle_.empty() ? planner_.obstacle() : obstacle_;
      return {obstacle_of(Limit::sweep, findings_.no_plan), true};
    }
    while (stream.is_before(end)) {
      turn_.check();
      std::string letters = current_->sweep.solve(stream.position(), stream.block_length(end));
      if (letters.empty()) {
        gap_ = stream.index();
        if (!wider_) {
          wider_ = next_plan();
          return wider_ ? Stall{} : Stall{obstacle_of(Limit::sweep)};
        }
        letters = wider_->sweep.solve(stream.position(), 1);
        if (!letters.empty()) current_ = std::move(wider_);
        wider_.reset();
        if (letters.empty()) return {};
      }
      stream.put(Engine::sweep, letters);
    }
    return {};
  }

  std::optional<double> work_left(const Stream& stream) const override {
    if (wider_) return wider_->sweep.work_left();
    return current_ && gap_ != stream.index() ? std::optional(current_->sweep.work_left())
                                              : std::nullopt;
  }

 private:
  struct Planned {
    Planned(Plan chosen, Circuit circuit, const Question& question, const Budget& turn)
        : plan(std::move(chosen)),
          sweep(plan, std::move(circuit), question.box, turn, thread_count(question.threads)) {}

    Plan plan;
    Sweep sweep;
  };

  std::unique_ptr<Planned> next_plan() {
    while (untried_ || (untried_ = planner_.next())) {
      auto circuit = build_circuit(question_.game, *untried_, question_.box, turn_);
      Plan plan = *std::exchange(untried_, std::nullopt);
      if (circuit && Sweep::is_practical(*circuit))
        return std::make_unique<Planned>(std::move(plan), std::move(*circuit), question_, turn_);
      obstacle_ = circuit ? "the tuples' entries are too large for rows of bits"
                          : "three coordinates are large at once";
    }
    return nullptr;
  }

  MoveIndex index_{question_.game};
  Planner planner_{index_, question_.box.ranges(), turn_};
  std::optional<Plan> untried_;  // a turn ended before it had its circuit
  std::string obstacle_;         // why the latest plan had none
  std::unique_ptr<Planned> current_;
  std::optional<std::uint64_t> gap_;  // the latest index that it left undecided
  std::unique_ptr<Planned> wider_;    // being tried on a gap
};

}  // namespace

std::unique_ptr<Solver> sweep_solver(const Assignment& assignment) {
  return std::make_unique<SweepSolver>(assignment);
}

}  // namespace vecgame
