// Finds the forced moves, by looking a few plies ahead, and how far each argument holds.
#pragma once

#include <cstdint>
#include <limits>
#include <utility>
#include <vector>

#include "runtime/engines/honest/honest_game.hpp"

namespace vecgame {

// An argument still holds if this counter is up to `fall` lower or `rise` higher.
struct Margin {
  std::size_t counter;
  std::int64_t fall;
  std::int64_t rise;
};

// Every counter and every finite margin is below this, so a larger margin stands for no bound.
inline constexpr std::int64_t least_unbounded = std::int64_t{1} << max_coordinate_bits;
inline constexpr std::int64_t unbounded = std::numeric_limits<std::int64_t>::max();

// What looking ahead shows of a position.
struct Forecast {
  enum class Kind {
    won,     // by the first of `moves`, unless there is no move in misere play
    lost,    // `moves` has the one that lasts longest, unless the control refutes them all
    forced,  // the outcome is that after all of `moves`, reversed for each
    choice,  // every other move than `moves` loses
  };

  Kind kind;
  std::vector<Exit> moves;
};

class Foresight {
 public:
  Foresight(HonestGame& honest, bool misere) : honest_(honest), misere_(misere) {}

  // Looks ahead from a position, and appends to margins() how far the forecast holds.
  Forecast look(const SplitPosition& place);

  // For the budget: the work of the looks since the last call.
  double take_work() { return 15.0 * static_cast<double>(std::exchange(tested_moves_, 0)); }

  std::vector<Margin>& margins() { return margins_; }

  // Throws OutOfReach if a counter grows too large.
  static void play(SplitPosition& place, const Exit& exit);

 private:
  Forecast look_and_merge(SplitPosition& place);
  Forecast look_ahead(SplitPosition& place);
  Forecast merge(const SplitPosition& place, const std::vector<Exit>& options);
  bool is_legal(const SplitPosition& place, const Exit& exit);
  bool is_won(SplitPosition& place, int plies);
  bool is_lost(SplitPosition& place, int plies);
  bool holds_after(SplitPosition& place, const Exit& exit, bool won, int plies);
  bool give_up(std::size_t margins);

  HonestGame& honest_;
  bool misere_;
  std::vector<Margin> margins_;
  std::uint64_t tested_moves_ = 0;
  bool keeps_every_margin_ = false;
  std::int64_t moves_left_ = 0;  // can fall by several times the square of the number of tuples
};

}  // namespace vecgame
