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
  SearchSolver(const Question& question, Budget turn, const MoveIndex& index);

  Stall advance(Stream& stream, std::uint64_t end) override;

  bool has_spread() const { return has_spread_; }
  bool has_restarted() const { return keeps_all_; }

 private:
  Outcome solve_next(const Stream& stream);
  bool would_threads_pay();
  void restart();

  const Question& question_;
  Budget turn_;
  const MoveIndex& index_;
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

// Searches for nim-values.
class ValueSolver final : public Solver {
 public:
  ValueSolver(const Question& question, Budget turn)
      : question_(question), turn_(std::move(turn)) {}

  Stall advance(Stream& stream, std::uint64_t end) override;

 private:
  const Question& question_;
  Budget turn_;
  std::function<NimValue(const Position&)> value_at_;
  std::optional<std::uint64_t> unfinished_;  // the index at which the latest turn ended
};

}  // namespace vecgame
