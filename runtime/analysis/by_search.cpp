#include "runtime/analysis/by_search.hpp"

#include <atomic>
#include <map>
#include <mutex>

#include "runtime/game/parallel.hpp"
#include "runtime/search/search.hpp"

namespace vecgame {
namespace {

// Whether inputs share work is judged over this many positions.
constexpr std::uint64_t trial_work = 1 << 18;

// Goes on to the end of the stream or, if `may_stop`, until threads would pay: the inputs are
// costly and their lines of play seldom meet, so separate tables would lose little.
void search_alone(const MoveIndex& index, OutcomeStream& stream, bool may_stop) {
  Search search(index, stream.options().limits, stream.options().misere);
  Work before;
  for (std::uint64_t inputs = 1; !stream.is_over(); ++inputs) {
    const Outcome outcome = search.solve(stream.position());
    stream.put(outcome, Engine::search, search.limit());
    search.age();
    const std::uint64_t positions = search.work().positions - before.positions;
    if (positions < trial_work) continue;
    const bool shares = search.work().has_shared_since(before);
    if (may_stop && !shares && positions > 256 * inputs) return;
    before = search.work();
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
