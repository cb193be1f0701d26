// The engine for any game.
#pragma once

#include <cstdint>
#include <optional>

#include "runtime/engines/search/search.hpp"
#include "runtime/solve/solver.hpp"

namespace vecgame {

// Searches on one thread, and on several once the inputs prove costly and share little.
class SearchSolver final : public Solver {
 public:
  SearchSolver(const Question& question, const MoveIndex& index);

  Engine engine() const override { return Engine::search; }
  Stall advance(OutcomeStream& stream, std::uint64_t end) override;

  bool has_spread() const { return has_spread_; }
  bool has_restarted() const { return keeps_all_; }

 private:
  Outcome solve_next(const OutcomeStream& stream);
  bool would_threads_pay();
  void restart();

  const Question& question_;
  const MoveIndex& index_;
  std::optional<Search> search_;
  Range solved_;  // the indices that the search has been through without a gap, and the next one
  bool keeps_all_ = false;
  bool has_spread_ = false;
  Work before_trial_;
  std::uint64_t trial_inputs_ = 0;
};

// Searches until it has examined so many positions in all, and then gives up for good.
class ShortSearchSolver final : public Solver {
 public:
  ShortSearchSolver(const Question& question, const MoveIndex& index, std::uint64_t allowance)
      : search_(index, question.budget, question.misere), allowance_(allowance) {}

  Engine engine() const override { return Engine::search; }
  Stall advance(OutcomeStream& stream, std::uint64_t end) override;

 private:
  Search search_;
  std::uint64_t allowance_;
};

}  // namespace vecgame
