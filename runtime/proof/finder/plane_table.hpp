// The bits of a plan up to some potential, all kept: the evidence from which automata are guessed.
#pragma once

#include <cstdint>
#include <vector>

#include "runtime/base/budget.hpp"
#include "runtime/engines/plan/plan.hpp"

namespace vecgame {

class PlaneTable {
 public:
  // Has room for every bit whose potential is at most `level`.
  PlaneTable(const Game& game, const Plan& plan, std::int64_t level, const Budget& budget);

  // Computes those bits. If the time runs out, the next call goes on.
  void fill(const Budget& budget);

  // How many bits such a table computes. It stores up to six times as many.
  static double size(const Plan& plan, std::int64_t level);

  // False outside the plane. Its large counters must be below side(plane).
  bool bit(std::size_t plane, const Point& point) const;
  std::int64_t side(std::size_t plane) const { return layers_[plane].side; }

 private:
  struct Layer {
    Point low;     // the least point
    Point extent;  // 1 for a counter that is fixed
    std::vector<std::size_t> axes;
    std::int64_t side;
    std::vector<Link> steps;
    std::vector<Point> exits;  // in misere play, of every tuple that the control allows
    std::vector<bool> bits;

    std::size_t index(const Point& point) const {
      return ((point[2] - low[2]) * extent[1] + point[1] - low[1]) * extent[0] + point[0] - low[0];
    }
  };

  static Layer empty_layer(const Plan& plan, const Plane& plane, std::int64_t level);
  void fill(std::size_t plane, std::size_t axes, Point point, std::int64_t rest);
  bool evaluate(std::size_t plane, const Point& point) const;

  const Plan& plan_;
  Reservation memory_;
  std::vector<Layer> layers_;
  std::int64_t last_level_;
  std::int64_t next_level_ = 0;
  std::uint64_t fills_ = 0;  // since the budget was last charged
};

}  // namespace vecgame
