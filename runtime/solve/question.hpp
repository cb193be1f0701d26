// What every engine is asked, and who receives the answer.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include <vecgame/solve.hpp>

#include "runtime/base/budget.hpp"
#include "runtime/game/box.hpp"

namespace vecgame {

struct Certificate;

// The outcomes of a box.
struct Question {
  const Game& game;
  Box box;
  Budget budget;
  Engine engine = Engine::automatic;
  bool misere = false;
  unsigned threads = 0;          // 0 is one a core
  std::vector<int> bases{2, 3};  // in which a proof may be sought
  std::function<void(std::uint64_t done, std::uint64_t total)> progress;  // after each block
};

// The letters of consecutive positions: all decided, or one `?`.
struct Block {
  std::string_view letters;
  Engine engine;
  Obstacle obstacle;  // of a `?`
};

// How many of some decided positions are won, and how many lost.
struct Totals {
  std::uint64_t wins = 0;
  std::uint64_t losses = 0;
};

// Takes the positions in order. It may throw OutOfReach, which ends the work as a limit does.
class OutcomeSink {
 public:
  virtual ~OutcomeSink() = default;

  // Returns whether to go on.
  virtual bool take(const Block& block) = 0;

  // A sink that can reason about a checked certificate may take any number of the next positions
  // without their letters. Returns how many.
  virtual std::uint64_t take_proved(const Certificate& /*certificate*/) { return 0; }

  // A sink that only counts may be given totals in place of letters, for positions in any order.
  virtual bool only_counts() const { return false; }
  virtual void take_totals(Totals /*totals*/) {}
};

// How the work went.
struct Course {
  Engine engine = Engine::search;  // that answered for most positions
  Obstacle obstacle;               // of the first position that is undecided
  std::string sweep_obstacle;      // if the sweep was tried and made no plan

  Effort effort() const { return {engine, obstacle.limit, sweep_obstacle}; }
};

// Gives the sink the outcomes of the box, as far as they can be found. If they end early, and not
// because the sink said so, the course has an obstacle.
Course decide(const Question& question, OutcomeSink& sink);

}  // namespace vecgame
