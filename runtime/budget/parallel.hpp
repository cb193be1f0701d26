#pragma once

#include <algorithm>
#include <future>
#include <system_error>
#include <thread>
#include <vector>

namespace vecgame {

// 0 asks for one thread a core.
inline unsigned thread_count(unsigned requested) {
  return requested != 0 ? requested : std::max(1U, std::thread::hardware_concurrency());
}

// Calls work(0), ..., work(threads - 1) side by side, and rethrows what any of them throws. If the
// system refuses a thread, fewer calls are made, so the calls must share out the work themselves.
template <class Work>
void in_parallel(unsigned threads, const Work& work) {
  std::vector<std::future<void>> others;
  try {
    for (unsigned thread = 1; thread < threads; ++thread) {
      others.push_back(std::async(std::launch::async, [&work, thread] { work(thread); }));
    }
  } catch (const std::system_error&) {
    // Those that started are enough.
  }
  work(0U);
  for (auto& other : others) other.get();
}

}  // namespace vecgame
