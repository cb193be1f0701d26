// Chooses the layout in which a box is swept soonest.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "runtime/engines/heaps/layout.hpp"

namespace vecgame {

struct HeapPlan {
  std::shared_ptr<const HeapPotential> potential;  // which the layout refers to
  Layout layout;
  double level_cost;  // about how many nanoseconds a level takes on one thread, for one bitmap

  double cost() const { return level_cost * static_cast<double>(layout.levels().last + 1); }
};

// Whether so few positions are within reach that a search ends in a millisecond.
bool is_tiny(const HeapPlan& plan);

// Every layout that is worth considering.
std::vector<Layout> layouts_for(const HeapPotential& potential, const Box& box,
                                const Budget& budget);

// `in_order` if the positions will be read one by one, and not only counted. Null if the game has
// no potential with that slope, no layout fits in memory, or sweeping up to the box would take
// weeks.
std::optional<HeapPlan> plan_heaps(const Game& game, const Box& box, bool in_order,
                                   const Budget& budget, Slope slope = Slope::falls);

}  // namespace vecgame
