// The engine for any game: exact wins, losses and draws, one position at a time.
#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include <vecgame/limits.hpp>

#include "runtime/game/moves.hpp"
#include "runtime/search/depth_first.hpp"
#include "runtime/search/position_graph.hpp"

namespace vecgame {

class Search {
 public:
  // Once `cancel` is set, solve() gives up as if interrupted.
  Search(const MoveIndex& index, const Limits& limits, bool misere = false,
         const std::atomic<bool>* cancel = nullptr);
  Search(const Search&) = delete;

  const MoveIndex& index() const { return index_; }
  const Game& game() const { return index_.game(); }
  const Limits& limits() const { return limits_; }
  bool is_misere() const { return misere_; }
  // Whether some tuple takes nothing, so that nobody is ever stuck.
  bool is_endless() const { return is_endless_; }
  const Work& work() const { return work_; }

  // What is learnt serves later calls. `max_positions` may tighten the limit for this one.
  Outcome solve(const Position& position, std::uint64_t max_positions = ~std::uint64_t{0});

  // Why the latest undecided answer was undecided.
  Limit limit() const { return limit_; }

  // Without searching.
  Outcome known(const Position& position);

  // To be called between the inputs of a long range. Now and then it drops the results that the
  // latest inputs did not use, which keeps the table small enough to stay in cache.
  void age();
  bool has_dropped() const { return aging_.work_before > 0; }

 private:
  Outcome solve_within_memory(const Position& position, std::uint64_t max_positions);
  bool widen_for(const std::vector<Position>& positions);
  Outcome glance(const Position& position, std::uint64_t size);
  Outcome give_up(Limit limit);

  const MoveIndex& index_;
  Limits limits_;
  bool misere_;
  const std::atomic<bool>* cancel_;
  bool is_endless_;
  std::vector<int> widths_;
  Work work_;
  std::unique_ptr<DepthFirst> depth_first_;
  std::optional<PositionGraph> glanced_;  // the latest glance that decided its position
  Limit limit_ = Limit::none;

  // A generation is the inputs between two tidyings of the table.
  struct Aging {
    std::uint64_t length = 8;
    std::uint64_t inputs = 0;
    std::uint64_t work_before = 0;
    std::uint64_t usual_work = 0;  // of the latest generation that was no leap
    std::uint64_t credit = 0;      // half the work of those, less that of the leaps
  } aging_;
};

}  // namespace vecgame
