// Guesses an OutcomeMap by asking for its results at single points, after Angluin.
#pragma once

#include <array>
#include <functional>
#include <optional>
#include <vector>

#include "runtime/proof/finder/loops/outcome_map.hpp"

namespace vecgame::loops {

// Each state is known by a *prefix*, the low digits that first led to it. A *test* is some high
// digits. The tests form a tree that sorts prefixes by the results that they then give, and each of
// its leaves is a state. So no two states are equal, and the guess never has more than the truth.
// The methods throw OutOfReach if it passes `most_states`, or needs a number above max_entry.
class Learner {
 public:
  using Point = std::vector<std::int64_t>;

  Learner(Alphabet alphabet, std::function<Result(const Point&)> truth, std::size_t most_states);

  const OutcomeMap& guess() const { return guess_; }

  // Adds states until the guess is right at this point.
  void correct(const Point& point);

 private:
  struct Prefix {
    Point digits;
    std::int64_t scale = 1;  // the place of the next digit
  };

  struct Node {
    std::optional<AutomatonState> state;  // of a leaf
    Point test;
    std::array<std::size_t, 3> children{};  // by result; 0 is none
  };

  Prefix extended(Prefix prefix, std::size_t letter) const;
  Result truth_at(const Prefix& prefix, const Point& high) const;
  void add_state(const Prefix& prefix, std::size_t parent, Result result);
  void sort_transitions();
  void split_at(Point point);

  std::function<Result(const Point&)> truth_;
  std::size_t most_states_;
  OutcomeMap guess_;
  std::vector<Prefix> prefixes_;     // by state
  std::vector<Node> nodes_;          // the root is first
  std::vector<std::size_t> leaves_;  // by transition: the node that it has been sorted to
};

}  // namespace vecgame::loops
