#include "runtime/solve/by_sweep.hpp"

#include <utility>

#include "runtime/base/parallel.hpp"

namespace vecgame {
namespace {

// About how much of each kind of sweeping takes as long as searching one position.
constexpr double border_bits_per_position = 8;
constexpr double row_bits_per_position = 40'000;

}  // namespace

SweepSolver::Planned::Planned(Plan chosen, Circuit circuit, const Question& question)
    : plan(std::move(chosen)),
      sweep(plan, std::move(circuit), question.box, question.budget,
            thread_count(question.threads)) {}

bool SweepSolver::has_plan() {
  if (question_.misere) {
    obstacle_ = "in misere play the sweep needs positive weights that every tuple lowers";
  } else if (!planner_) {
    planner_.emplace(index_, question_.box.ranges(), question_.budget);
    current_ = next_plan();
  }
  return current_ != nullptr;
}

std::unique_ptr<SweepSolver::Planned> SweepSolver::next_plan() {
  std::string obstacle;
  while (auto plan = planner_->next()) {
    auto circuit = build_circuit(question_.game, *plan, question_.box, question_.budget);
    if (circuit && Sweep::is_practical(*circuit))
      return std::make_unique<Planned>(std::move(*plan), std::move(*circuit), question_);
    obstacle = circuit ? "the tuples' entries are too large for rows of bits"
                       : "three coordinates are large at once";
  }
  if (!current_) obstacle_ = obstacle.empty() ? planner_->obstacle() : obstacle;
  return nullptr;
}

std::optional<double> SweepSolver::cost() {
  if (!has_plan()) return std::nullopt;
  const auto [border_bits, row_bits] = current_->sweep.cost();
  return border_bits / border_bits_per_position + row_bits / row_bits_per_position;
}

Stall SweepSolver::advance(OutcomeStream& stream, std::uint64_t end) try {
  if (!has_plan()) return {obstacle_of(Limit::sweep, obstacle_), true};
  while (stream.is_before(end)) {
    question_.budget.check();
    std::string letters = current_->sweep.solve(stream.position(), stream.block_length(end));
    while (letters.empty()) {
      auto wider = next_plan();
      if (!wider) return {obstacle_of(Limit::sweep)};
      letters = wider->sweep.solve(stream.position(), 1);
      if (!letters.empty()) current_ = std::move(wider);
    }
    stream.put(Engine::sweep, letters);
  }
  return {};
} catch (...) {
  current_.reset();  // its memory may serve another engine
  throw;
}

}  // namespace vecgame
