#pragma once

#include <algorithm>
#include <exception>
#include <thread>
#include <vector>

namespace vecgame {

// 0 asks for one thread a core.
inline unsigned thread_count(unsigned requested) {
  return requested != 0 ? requested : std::max(1U, std::thread::hardware_concurrency());
}

// Calls work(0), ..., work(threads - 1) side by side, and rethrows what any of them throws. If the
// system refuses a thread, fewer calls are made, so the calls must share out the work themselves.
// std::async will not do: libc++'s waits for ever on a thread that was refused.
template <class Work>
void in_parallel(unsigned threads, const Work& work) {
  std::vector<std::exception_ptr> errors(std::max(threads, 1U));
  const auto call = [&](unsigned thread) {
    try {
      work(thread);
    } catch (...) {
      errors[thread] = std::current_exception();
    }
  };
  std::vector<std::thread> others;
  try {
    for (unsigned thread = 1; thread < threads; ++thread) others.emplace_back(call, thread);
  } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch)
    // Those that started are enough.
  }
  call(0U);
  for (std::thread& other : others) other.join();
  for (const std::exception_ptr& error : errors) {
    if (error) std::rethrow_exception(error);
  }
}

}  // namespace vecgame
