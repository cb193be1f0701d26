// Rival ways to one answer take turns, each with a share of the work that keeps growing. Whichever
// needs least then ends them all, at a constant multiple of what it needs alone.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "runtime/base/budget.hpp"

namespace vecgame {

// In work, which is about nanoseconds. All the rivals together then take too little to notice.
inline constexpr double usual_first_turn = 2e6;

// What a rival asks for, before each turn.
struct Bid {
  double weight = 1;       // its work is kept in proportion to this; with 0 it sits out
  double least_turn = 0;   // if it has the turn, it gets at least this much work
  bool may_run_on = true;  // until it is level with another; without end if it is alone
};

class Turns {
 public:
  Turns(const Budget& budget, std::size_t rivals, double first_turn = usual_first_turn);

  // The rival must work within this budget, which is spent whenever its turn is.
  const Budget& budget_of(std::size_t rival) const { return budgets_[rival]; }

  double spent_by(std::size_t rival) const;

  // Gives a turn to the rival that is furthest behind its share, the first among equals. Null if
  // all sit out.
  std::optional<std::size_t> next(std::span<const Bid> bids);

  // Ends the turn of a rival that stopped at `limit`. Returns whether it was only the turn that ran
  // out, so that the rival may go on in its next one.
  bool pauses(std::size_t rival, Limit limit);

  // Lets every rival work without end, and counts the shares from nothing again.
  void reset();

 private:
  Budget budget_;
  std::vector<Budget> budgets_;
  double first_turn_;
};

}  // namespace vecgame
