#include "runtime/engines/leap/runner.hpp"

#include <algorithm>

namespace vecgame {
namespace {

// The history starts afresh at this length, so loops of up to half as many traces are leapt.
constexpr std::size_t max_marks = 1024;
constexpr int longest_wait = 1023;

// Most loops count in ones, or in twos where they go through both players.
inline std::int64_t quotient(std::int64_t room, std::int64_t step) {
  return step <= 2 ? room >> (step - 1) : room / step;
}

// How many further times a counter can change so within its margin.
inline std::int64_t rounds_within(const Margin& margin, std::int64_t change) {
  if (change < 0) return quotient(margin.fall, -change);
  return change == 0 || margin.rise >= least_unbounded ? unbounded : quotient(margin.rise, change);
}

// The margin that is left in the last of those rounds.
void use_up(Margin& margin, std::int64_t change, std::int64_t rounds) {
  if (change < 0) margin.fall += rounds * change;
  if (change > 0 && margin.rise < least_unbounded) margin.rise -= rounds * change;
}

[[noreturn]] void throw_overflow() {
  throw OutOfReach(Limit::number_size);
}

inline void add_times(std::int64_t& counter, std::int64_t change, std::int64_t times) {
  std::int64_t sum = 0;
  if (__builtin_mul_overflow(change, times, &sum) || __builtin_add_overflow(counter, sum, &sum) ||
      sum >= least_unbounded)
    throw_overflow();
  counter = sum;
}

}  // namespace

Runner::Runner(HonestGame& honest, bool misere, const Budget& budget)
    : honest_(honest),
      traces_(honest, misere, budget),
      budget_(budget),
      memory_(budget),
      width_(honest.counters().size()),
      net_(width_),
      least_(width_) {
  // Each mark has at most a margin a counter for its trace, and as many for a leap after it.
  memory_.require(std::uint64_t{max_marks} *
                  (sizeof(Mark) + width_ * (sizeof(std::int64_t) + 2 * sizeof(Margin))));
  marks_.resize(max_marks);
  marked_counters_.resize(max_marks * width_);
  margins_.resize((2 * max_marks + 1) * width_);
}

// Writes the trace's margins past the end of the history, and returns whether the trace holds.
inline bool Runner::note_margins(const Trace& trace, const std::int64_t* counters) {
  Margin* margin = &margins_[margin_count_];
  std::int64_t signs = 0;
  for (const Trace::Bound& bound : trace.bounds) {
    const std::int64_t value = counters[bound.counter];
    *margin++ = {bound.counter, value - bound.low, bound.high - value};
    signs |= (value - bound.low) | (bound.high - value);
  }
  return signs >= 0;
}

// Finds the trace that holds here, and notes its margins. A loop's last trace has two usual
// successors: another round, and the exit.
inline Trace* Runner::next_trace(Trace* previous, const SplitPosition& place) {
  if (previous != nullptr) {
    for (Trace* guess : previous->successors) {
      if (guess != nullptr && note_margins(*guess, place.counters.data())) return guess;
    }
  }
  Trace* const trace = &traces_.find(place);
  note_margins(*trace, place.counters.data());
  if (previous != nullptr) previous->successors = {trace, previous->successors[0]};
  return trace;
}

// How many further rounds of a trace are forced. It must be a loop by itself, and its margins must
// have just been noted.
inline std::int64_t Runner::extra_rounds(const Trace& trace) {
  Margin* const margins = &margins_[margin_count_];
  const std::size_t count = trace.bounds.size();
  std::int64_t rounds = unbounded;
  for (std::size_t i = 0; i < count; ++i)
    rounds = std::min(rounds, rounds_within(margins[i], trace.bounds[i].change));
  for (std::size_t i = 0; i < count && rounds != unbounded; ++i)
    use_up(margins[i], trace.bounds[i].change, rounds);
  return rounds;
}

// Most stretches cannot be repeated, as those of an outer loop whose inner ones grow. So a trace
// tries a longer stretch than has ever worked for it only now and then.
inline Runner::Leap Runner::try_leap(Trace& trace, std::int64_t* counters) {
  if (trace.mark >= mark_count_ || marks_[trace.mark].trace != &trace) return Leap::none;
  const std::size_t length = mark_count_ - trace.mark;
  if (length <= trace.longest_leap) return leap(trace.mark, counters);
  if (--trace.wait >= 0) return Leap::none;
  const Leap result = leap(trace.mark, counters);
  if (result == Leap::made) trace.longest_leap = length;
  trace.wait = trace.next_wait =
      result == Leap::made ? 0 : std::min(2 * trace.next_wait + 1, longest_wait);
  return result;
}

// Repeats the stretch since the mark as often as its margins allow. The whole then has the least
// margins of any round, and takes the stretch's place in the history.
Runner::Leap Runner::leap(std::size_t mark, std::int64_t* counters) {
  const Mark start = marks_[mark];
  for (std::size_t i = 0; i < width_; ++i) {
    net_[i] = counters[i] - marked_counters_[mark * width_ + i];
    least_[i] = {i, unbounded, unbounded};
  }
  for (std::size_t i = start.first_margin; i < margin_count_; ++i) {
    const auto [counter, fall, rise] = margins_[i];
    if (fall < -net_[counter] || rise < net_[counter]) return Leap::none;
    least_[counter].fall = std::min(least_[counter].fall, fall);
    least_[counter].rise = std::min(least_[counter].rise, rise);
  }
  std::int64_t rounds = unbounded;
  for (std::size_t i = 0; i < width_; ++i)
    rounds = std::min(rounds, rounds_within(least_[i], net_[i]));
  if (rounds == unbounded) {
    if (recording_ != nullptr) recording_->endless_from = start.first_move;
    return Leap::endless;
  }
  mark_count_ = mark;
  margin_count_ = start.first_margin;
  for (std::size_t i = 0; i < width_; ++i) {
    add_times(counters[i], net_[i], rounds);
    use_up(least_[i], net_[i], rounds);
    if (least_[i].fall != unbounded || least_[i].rise != unbounded)
      margins_[margin_count_++] = least_[i];
  }
  if (rounds % 2 == 1) is_odd_ = start.is_odd;
  if (recording_ != nullptr)
    recording_->play.repeats.push_back(
        {start.first_move, recording_->play.moves.size(), static_cast<std::uint64_t>(rounds)});
  return Leap::made;
}

void Runner::record(const SplitPosition& place, const Trace& trace, std::int64_t extra_rounds) {
  honest_.join(place);  // which throws if the position is too large to be shown
  FoldedMoves& play = recording_->play;
  const std::size_t first = play.moves.size();
  recording_->memory.require(3 * play.bytes());  // for the moment when a vector doubles
  play.moves.insert(play.moves.end(), trace.moves.begin(), trace.moves.end());
  if (extra_rounds == unbounded) {
    recording_->endless_from = first;
  } else if (extra_rounds > 0) {
    play.repeats.push_back({first, play.moves.size(), static_cast<std::uint64_t>(extra_rounds)});
  }
}

const Trace* Runner::run(SplitPosition& place, Steps& steps, Recording* recording) {
  std::int64_t* const counters = place.counters.data();
  recording_ = recording;
  mark_count_ = margin_count_ = 0;
  is_odd_ = false;
  // A cycle in which every trace recurs is found by Brent's method, from one position that is
  // watched.
  const Trace* watched = nullptr;
  std::vector<std::int64_t> watched_counters;
  std::size_t watched_move = 0;
  bool watch_is_covered = false;
  std::uint64_t next_watch = steps.taken + steps_per_check;
  const std::uint64_t first_step = steps.taken;

  for (Trace* previous = nullptr;;) {
    if (++steps.taken > steps.most) throw OutOfReach(Limit::positions);
    if (mark_count_ == max_marks || margin_count_ + 2 * width_ > margins_.size())
      mark_count_ = margin_count_ = 0;
    Trace* const trace = next_trace(previous, place);
    if (trace->kind != Forecast::Kind::forced) return trace;

    const std::size_t moves = recording != nullptr ? recording->play.moves.size() : 0;
    if (trace == watched && !watch_is_covered && place.counters == watched_counters) {
      if (recording != nullptr) recording->endless_from = watched_move;
      return nullptr;
    }
    if (steps.taken % steps_per_check == 0) {
      budget_.charge(work_per_step * steps_per_check);
      budget_.check();
    }
    if (const Leap leapt = try_leap(*trace, counters); leapt != Leap::none) {
      if (leapt == Leap::endless) return nullptr;
      // A recorded cycle must not begin inside a repeat, so the watch moves on past it.
      if (recording != nullptr && recording->play.repeats.back().first < watched_move)
        watch_is_covered = true;
      continue;
    }
    if (steps.taken >= next_watch || watch_is_covered) {
      watched = trace;
      watched_counters = place.counters;
      watched_move = moves;
      watch_is_covered = false;
      if (steps.taken >= next_watch) next_watch = 2 * steps.taken - first_step;
    }

    trace->mark = mark_count_++;
    marks_[trace->mark] = {trace, margin_count_, moves, is_odd_};
    std::int64_t* const marked = &marked_counters_[trace->mark * width_];
    for (std::size_t i = 0; i < width_; ++i) marked[i] = counters[i];
    const std::int64_t extra = trace->is_loop ? extra_rounds(*trace) : 0;
    margin_count_ += trace->bounds.size();
    if (recording != nullptr) record(place, *trace, extra);
    if (extra == unbounded) return nullptr;

    for (const auto [counter, amount] : trace->changes)
      add_times(counters[counter], amount, extra + 1);
    is_odd_ = is_odd_ != (trace->is_odd && extra % 2 == 0);
    steps.plies += trace->moves.size();
    place.control = trace->target;
    previous = trace;
  }
}

}  // namespace vecgame
