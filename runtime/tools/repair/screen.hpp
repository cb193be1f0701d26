// A quick test of a game on a few inputs, which most wrong edits fail within microseconds.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "runtime/base/budget.hpp"
#include "runtime/solve/statement.hpp"

namespace vecgame {

class Screen {
 public:
  // The larger, the worse.
  struct Score {
    int faults = 0;  // weighted, so that always winning is no better than always losing
    std::size_t after_first = 0;  // how many inputs are left from the first fault on
  };

  // Of the first inputs in the range.
  Screen(const Statement& statement, Range inputs, std::size_t dimension, bool misere,
         const Budget& budget);

  void add(std::int64_t input);
  std::vector<Position> starts() const;

  bool passes(const Game& game) const { return score(game, 0).has_value(); }
  // Null once the faults pass `most`, or if the search of some input runs away.
  std::optional<Score> score(const Game& game, int most) const;

 private:
  struct Probe {
    Position start;
    Outcome expected;
  };

  const Statement& statement_;
  std::size_t dimension_;
  bool misere_;
  Budget budget_;
  std::vector<Probe> probes_;  // ascending
  int wins_ = 0;
};

}  // namespace vecgame
