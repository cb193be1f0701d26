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
  explicit SearchSolver(const Assignment& assignment) : Solver(assignment) { restart(); }

  Stall advance(Stream& stream, std::uint64_t end) override;

  bool has_spread() const { return has_spread_; }
  bool has_restarted() const { return keeps_all_; }

 private:
  Outcome solve_next(const Stream& stream);
  bool would_threads_pay();
  void restart();

  MoveIndex index_{question_.game};
  std::optional<Search> search_;
  Range solved_;  // the indices that the search has been through without a gap, and the next one
  Range unrepeated_;  // those that it has yet to go through again after a restart, likewise
  std::uint64_t work_before_input_ = 0;
  std::uint64_t patience_ = 0;  // in positions, for one input
  bool keeps_all_ = false;
  bool has_spread_ = false;
  Work before_trial_;
  std::uint64_t trial_inputs_ = 0;
};

}  // namespace vecgame
