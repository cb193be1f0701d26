// The engine for any game: exact wins, losses and draws, one position at a time.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "runtime/base/budget.hpp"
#include "runtime/engines/search/depth_first.hpp"
#include "runtime/game/moves.hpp"
#include "runtime/game/position_graph.hpp"

namespace vecgame {

class Search {
 public:
  Search(const MoveIndex& index, const Budget& budget, bool misere = false);
  Search(const Search&) = delete;

  const MoveIndex& index() const { return index_; }
  const Game& game() const { return index_.game(); }
  const Budget& budget() const { return budget_; }
  bool is_misere() const { return misere_; }
  const Work& work() const { return work_; }

  // What is learnt serves later calls. `max_positions` may tighten the limit for this one.
  Outcome solve(const Position& position, std::uint64_t max_positions = ~std::uint64_t{0});

  // Why the latest undecided answer was undecided.
  Limit limit() const { return limit_; }

  // The outcome if it is known without searching, or else undecided.
  Outcome known(const Position& position);

  // To be called between the inputs of a long range. Now and then it drops the results that the
  // latest inputs did not use, which keeps the table small enough to stay in cache.
  void age();
  bool has_dropped() const { return work_at_drop_ > 0; }
  std::size_t table_size() const { return depth_first_ ? depth_first_->table_size() : 0; }

 private:
  Outcome solve_within_memory(const Position& position, std::uint64_t max_positions);
  double work_since(const Work& before) const;
  bool widen_for(const std::vector<Position>& positions);
  Outcome search_breadth_first(const Position& position, std::uint64_t size);
  Outcome give_up(Limit limit);

  const MoveIndex& index_;
  Budget budget_;
  Reservation memory_;
  bool misere_;
  bool is_endless_;  // some tuple takes nothing, so nobody is ever stuck
  std::vector<int> widths_;
  Work work_;
  std::unique_ptr<DepthFirst> depth_first_;
  std::optional<PositionGraph> neighbourhood_;  // the latest breadth-first success
  Limit limit_ = Limit::none;
  std::uint64_t inputs_since_drop_ = 0;
  std::uint64_t work_at_drop_ = 0;
};

}  // namespace vecgame
