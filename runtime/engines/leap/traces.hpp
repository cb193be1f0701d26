// A trace is the forced play from one loop head to the next, as in a tracing compiler. It is kept
// with the bounds on the counters within which it stays forced.
#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <vector>

#include "runtime/engines/leap/foresight.hpp"

namespace vecgame {

struct Trace {
  struct Bound {
    std::size_t counter;
    std::int64_t low;
    std::int64_t high;    // or `unbounded`
    std::int64_t change;  // that the trace makes to this counter
  };

  std::vector<Bound> bounds;
  std::vector<Change> changes;
  Forecast::Kind kind;
  Control target;
  bool is_loop = false;     // it ends in the control where it began
  bool is_odd = false;      // in its number of plies
  std::vector<Move> moves;  // that it plays, or the options of a choice

  // Hints that the runner keeps. They affect only its speed.
  std::array<Trace*, 2> successors{};  // the latest
  std::size_t mark = 0;                // of its latest run in the history, if that is still there
  std::size_t longest_leap = 0;        // the most marks in a stretch from it that could be repeated
  int wait = 0;                        // until a longer stretch is tried again
  int next_wait = 0;
};

// Its methods throw Promotion and OutOfReach.
class Traces {
 public:
  Traces(HonestGame& honest, bool misere, const Budget& budget)
      : honest_(honest), foresight_(honest, misere), budget_(budget), memory_(budget) {}

  // A trace that holds at the place, which is learnt if need be. It lasts as long as this does.
  Trace& find(const SplitPosition& place);

 private:
  struct Node {
    std::vector<Trace*> traces;
    bool is_head = false;  // a loop was seen to close here
  };

  Node& node(Control control);
  Trace learn(const SplitPosition& start);
  void set_bounds(Trace& trace, const SplitPosition& start, const SplitPosition& end);

  HonestGame& honest_;
  Foresight foresight_;
  Budget budget_;
  Reservation memory_;
  std::uint64_t bytes_ = 0;
  std::vector<Node> nodes_;  // by control
  std::deque<Trace> traces_;
};

}  // namespace vecgame
