// Makes plans from the tuples alone, by watching how small positions are won.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <vecgame/box.hpp>

#include "runtime/base/budget.hpp"
#include "runtime/engines/plan/plan.hpp"

namespace vecgame {

class Planner {
 public:
  // The plans are for positions like those in the ranges: the first coordinate, and each one that
  // varies there, may have any value.
  Planner(const MoveIndex& index, std::vector<Range> ranges, const Budget& budget,
          bool misere = false);

  // Each plan is drawn from more evidence than the one before. Null when there are no more. Throws
  // OutOfReach when the time is up.
  std::optional<Plan> next();

  // Why the latest attempt gave no plan, or empty.
  const std::string& obstacle() const { return obstacle_; }

 private:
  void try_sample(std::int64_t scale, bool is_thorough);
  std::vector<Position> sample(std::int64_t size) const;
  void give_up(std::string obstacle);

  const MoveIndex& index_;
  bool misere_;
  bool is_short_of_memory_;
  std::vector<Range> ranges_;
  std::vector<std::size_t> varying_;
  Budget budget_;
  std::size_t next_attempt_ = 0;
  std::vector<Plan> ready_;  // the next one last
  std::string obstacle_;
};

}  // namespace vecgame
