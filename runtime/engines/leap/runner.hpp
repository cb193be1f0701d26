// Runs traces. When a stretch of them comes round again, it *leaps*: it plays all the further
// rounds at once, by multiplication.
#pragma once

#include <cstdint>
#include <vector>

#include <vecgame/line.hpp>

#include "runtime/base/big_int.hpp"
#include "runtime/engines/leap/traces.hpp"
#include "runtime/game/moves.hpp"

namespace vecgame {

// A run looks at the budget, and charges it, once in so many steps.
inline constexpr std::uint64_t steps_per_check = 1024;
inline constexpr double work_per_step = 25;

// What one input may spend, and has spent.
struct Steps {
  std::uint64_t most = 0;
  std::uint64_t taken = 0;
  std::uint64_t plies = 0;  // that were played out in them, not counting the rounds leapt
};

// The moves of a run, for showing.
struct Recording {
  explicit Recording(const Budget& budget) : memory(budget) {}

  FoldedMoves play;
  std::size_t endless_from = 0;  // if play never ends, the first of the moves that it repeats
  Reservation memory;
};

// Its methods throw Promotion and OutOfReach.
class Runner {
 public:
  Runner(HonestGame& honest, bool misere, const Budget& budget);

  // Moves the place along the forced play, and returns the trace that ends it, or null if nothing
  // ever does. `recording` may be null. If the time runs out, the place is still one of that play.
  const Trace* run(SplitPosition& place, Steps& steps, Recording* recording);

  // Of the number of plies that the latest run played.
  bool is_odd() const { return is_odd_; }

 private:
  enum class Leap { none, made, endless };

  // Where a trace began to run.
  struct Mark {
    const Trace* trace;
    std::size_t first_margin;
    std::size_t first_move;
    bool is_odd;
  };

  bool note_margins(const Trace& trace, const std::int64_t* counters);
  Trace* next_trace(Trace* previous, const SplitPosition& place);
  Leap try_leap(Trace& trace, std::int64_t* counters);
  Leap leap(std::size_t mark, std::int64_t* counters);
  std::int64_t extra_rounds(const Trace& trace);
  void record(const SplitPosition& place, const Trace& trace, std::int64_t extra_rounds);

  const HonestGame& honest_;
  Traces traces_;
  Budget budget_;
  Reservation memory_;
  std::size_t width_;  // the number of counters

  // The history: a mark for each trace lately run, its counters, and the margins of all since.
  std::vector<Mark> marks_;
  std::vector<std::int64_t> marked_counters_;
  std::vector<Margin> margins_;
  std::size_t mark_count_ = 0;
  std::size_t margin_count_ = 0;

  bool is_odd_ = false;
  Recording* recording_ = nullptr;
  std::vector<std::int64_t> net_;
  std::vector<Margin> least_;
};

}  // namespace vecgame
