#include "runtime/solve/spread.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <map>
#include <mutex>
#include <string>

#include "runtime/base/parallel.hpp"

namespace vecgame {
namespace {

// A thread takes as many positions at once as fill about this time, so that the lock costs nothing.
constexpr std::chrono::microseconds time_per_batch(200);

// Puts batches into the stream in order, whenever they are finished.
class Collector {
 public:
  Collector(Stream& stream, Engine engine) : stream_(stream), engine_(engine) {}

  std::atomic<bool> is_done = false;

  // Only the last letter may be `?`.
  void add(std::uint64_t first, std::string letters) {
    const std::scoped_lock lock(mutex_);
    early_.emplace(first, std::move(letters));
    while (!is_done && early_.contains(stream_.index())) {
      std::string due = std::move(early_.extract(stream_.index()).mapped());
      const bool is_cut = due.ends_with('?');
      if (is_cut) due.pop_back();
      if (!due.empty()) stream_.put(engine_, due);
      is_done = is_cut || stream_.is_over();
    }
  }

 private:
  Stream& stream_;
  Engine engine_;
  std::mutex mutex_;
  std::map<std::uint64_t, std::string> early_;
};

}  // namespace

void spread(Stream& stream, std::uint64_t end, Engine engine, unsigned threads,
            const Budget& budget, const std::function<Worker(const Budget&)>& hire) {
  using Clock = std::chrono::steady_clock;
  const Box& box = stream.box();
  const std::uint64_t share = budget.free_memory() / threads;
  std::atomic<std::uint64_t> next = stream.index();
  Collector collector(stream, engine);
  const auto work = [&] {
    const Worker worker = hire(budget.with_at_most_memory(share).cancelled_by(collector.is_done));
    for (std::uint64_t length = 1; !collector.is_done;) {
      const std::uint64_t first = next.fetch_add(length);
      if (first >= end) return;
      const Clock::time_point begun = Clock::now();
      std::string letters;
      for (Position position = box.at(first);
           letters.size() < std::min(length, end - first) && !letters.ends_with('?');
           box.advance(position))
        letters += static_cast<char>(worker(position));
      const bool is_cut = letters.ends_with('?');
      collector.add(first, std::move(letters));
      if (is_cut) return;
      length = Clock::now() - begun < time_per_batch ? 2 * length : (length + 1) / 2;
    }
  };
  in_parallel(threads, [&](unsigned /*thread*/) {
    try {
      work();
    } catch (...) {
      collector.is_done = true;
      throw;
    }
  });
}

}  // namespace vecgame
