// Makes plans from the tuples alone, by watching how small positions are won.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <vecgame/limits.hpp>

#include "runtime/game/box.hpp"
#include "runtime/plan/plan.hpp"

namespace vecgame {

class Planner {
 public:
  // The plans are for positions like those of the box: the first coordinate, and each one that
  // varies there, may have any value.
  Planner(const MoveIndex& index, const Box& box, const Limits& limits, bool misere = false);

  // Each plan is drawn from more evidence than the one before. Null when there are no more.
  std::optional<Plan> next();

  // Why the latest attempt gave no plan, or empty.
  const std::string& obstacle() const { return obstacle_; }

 private:
  struct Attempt {
    std::int64_t scale;
    std::uint64_t thorough_positions;
  };

  void try_attempt(const Attempt& attempt);
  std::vector<Position> sample(std::int64_t size) const;
  void give_up(std::string obstacle);

  const MoveIndex& index_;
  bool misere_;
  std::vector<Range> ranges_;
  std::vector<std::size_t> varying_;
  Limits limits_;
  std::vector<Attempt> attempts_;  // the next one last
  std::vector<Plan> ready_;        // likewise
  std::string obstacle_;
};

}  // namespace vecgame
