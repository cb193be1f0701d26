// A game as a sum of groups of heaps that no tuple joins. In normal play, and if the play of each
// group must end, the nim-value of a position is the XOR of those of its groups.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "runtime/solve/solver.hpp"

namespace vecgame {

// The ascending coordinates of each group. One that no tuple touches is in none. Empty if the
// question gains nothing by being split, or is not about the tuples in normal play.
std::vector<std::vector<std::size_t>> split_heaps(const Question& question);

struct HeapGroup {
  // Groups with the same tuples share one.
  struct Rules {
    Game game;
    Findings findings;  // which outlast each question
    bool must_end = false;
  };

  std::vector<std::size_t> coordinates;
  std::shared_ptr<Rules> rules;

  // This group's share of a position, a tuple or some ranges.
  template <class Entry>
  std::vector<Entry> part_of(const std::vector<Entry>& whole) const {
    std::vector<Entry> part;
    part.reserve(coordinates.size());
    for (const std::size_t coordinate : coordinates) part.push_back(whole[coordinate]);
    return part;
  }

  // Asks the scheduler for the nim-values of some of the group's positions, with the settings of
  // `whole`. Throws OutOfReach unless all are decided, or the sink says stop.
  Totals ask(const Question& whole, const Budget& budget, const Box& box,
             const ValueSink& sink) const;
};

// Makes the groups unless they are there, and checks that the game is their sum. If it is not,
// throws Error where the user chose this engine, and else OutOfReach. After the end of a turn it
// may be called again.
void find_groups(std::vector<HeapGroup>& groups, const Question& question, const Budget& budget);

// The nim-values of a box of one group: in a table, or left to a period if that is large.
class GroupTable {
 public:
  // Throws OutOfReach.
  GroupTable(const HeapGroup& group, const Question& whole, const Budget& budget, Box box);

  const Box& box() const { return box_; }
  Engine engine() const { return engine_; }

  // From this position of the box on, along its axis.
  void read_run(const Position& first, std::span<NimValue> values) const;
  NimValue at(const Position& position) const;

 private:
  Box box_;
  Engine engine_ = Engine::proof;
  Reservation memory_;
  std::vector<NimValue> values_;
  std::shared_ptr<const ProvedPeriod> period_;
};

}  // namespace vecgame
