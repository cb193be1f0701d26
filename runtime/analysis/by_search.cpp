#include "runtime/analysis/by_search.hpp"

#include <algorithm>
#include <atomic>
#include <map>
#include <mutex>
#include <optional>

#include "runtime/game/parallel.hpp"
#include "runtime/search/search.hpp"

namespace vecgame {
namespace {

// Whether inputs share work is judged over this many positions.
constexpr std::uint64_t trial_work = 1 << 18;
constexpr std::uint64_t least_patience = 1 << 20;

// A search that drops stale results as it goes. That can take away the known losses that steered it
// past a huge branch, so if one input costs more than all before it, it starts again and keeps all.
class RangeSearch {
 public:
  RangeSearch(const MoveIndex& index, const OutcomeStream& stream)
      : index_(index), stream_(stream), first_(stream.index()) {
    restart();
  }

  const Search& search() const { return *search_; }

  Outcome solve_next() {
    const std::uint64_t patience = std::max(least_patience, 2 * search_->work().positions);
    if (keeps_all_ || !search_->has_dropped() || patience >= stream_.options().limits.max_positions)
      return solve_and_age(~std::uint64_t{0});
    const Outcome outcome = solve_and_age(patience);
    if (outcome != Outcome::undecided || search_->limit() != Limit::positions) return outcome;
    keeps_all_ = true;
    restart();
    for (std::uint64_t input = first_; input < stream_.index(); ++input)
      search_->solve(stream_.box().at(input), patience);
    return solve_next();
  }

 private:
  void restart() { search_.emplace(index_, stream_.options().limits, stream_.options().misere); }

  Outcome solve_and_age(std::uint64_t max_positions) {
    const Outcome outcome = search_->solve(stream_.position(), max_positions);
    if (!keeps_all_) search_->age();
    return outcome;
  }

  const MoveIndex& index_;
  const OutcomeStream& stream_;
  std::uint64_t first_;
  std::optional<Search> search_;
  bool keeps_all_ = false;
};

// Goes on to the end of the stream or, if `may_stop`, until threads would pay: the inputs are
// costly and their lines of play seldom meet, so separate tables would lose little.
void search_alone(const MoveIndex& index, OutcomeStream& stream, bool may_stop) {
  RangeSearch range(index, stream);
  Work before;
  for (std::uint64_t inputs = 1; !stream.is_over(); ++inputs) {
    const Outcome outcome = range.solve_next();
    stream.put(outcome, Engine::search, range.search().limit());
    const Work work = range.search().work();
    if (work.positions < before.positions + trial_work) continue;
    if (may_stop && !work.has_shared_since(before) &&
        work.positions - before.positions > 256 * inputs)
      return;
    before = work;
    inputs = 0;
  }
}

// Stops at the first input that a thread cannot decide with its share of the memory, so that the
// answer does not depend on the number of threads.
void search_together(const MoveIndex& index, OutcomeStream& stream, unsigned threads) {
  Limits share = stream.options().limits;
  share.memory /= threads;
  std::atomic<std::uint64_t> next = stream.index();
  std::atomic<bool> stop = stream.is_over();
  std::mutex mutex;
  std::map<std::uint64_t, Outcome> early;  // decided before their turn
  in_parallel(threads, [&](unsigned /*thread*/) {
    Search search(index, share, stream.options().misere, &stop);
    try {
      for (auto input = next++; input < stream.box().size() && !stop; input = next++) {
        const Outcome outcome = search.solve(stream.box().at(input));
        search.age();
        const std::scoped_lock lock(mutex);
        early.emplace(input, outcome);
        while (!stop && early.contains(stream.index())) {
          const Outcome due = early.extract(stream.index()).mapped();
          if (due != Outcome::undecided) stream.put(due, Engine::search, Limit::none);
          stop = due == Outcome::undecided || stream.is_over();
        }
      }
    } catch (...) {
      stop = true;
      throw;
    }
  });
}

}  // namespace

void decide_by_search(const MoveIndex& index, OutcomeStream& stream) {
  const unsigned threads = thread_count(stream.options().threads);
  // What fits a position limit depends on what the table holds, so such a search keeps to one.
  const bool is_counted = stream.options().limits.max_positions != Limits{}.max_positions;
  if (threads > 1 && !is_counted) {
    search_alone(index, stream, true);
    if (!stream.is_over()) search_together(index, stream, threads);
  }
  if (!stream.is_over()) search_alone(index, stream, false);
}

}  // namespace vecgame
