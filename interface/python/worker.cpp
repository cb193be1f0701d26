#include "interface/python/worker.hpp"

#include <atomic>
#include <memory>
#include <thread>

namespace vecgame::python {
namespace {

using Task = std::packaged_task<void()>;

constexpr std::chrono::microseconds time_awake(500);

// Whoever exchanges it for null owns it.
std::atomic<Task*> offered_task = nullptr;
// Only a hint: that thread may be about to end, and after a fork it does not exist.
std::atomic<bool> is_thread_free = false;

bool soon(const auto& is_so) {
  const auto end = std::chrono::steady_clock::now() + time_awake;
  for (; std::chrono::steady_clock::now() < end; std::this_thread::yield()) {
    if (is_so()) return true;
  }
  return false;
}

void serve(std::unique_ptr<Task> task) {
  while (task) {
    (*task)();
    is_thread_free = true;
    task.reset();
    soon([] { return offered_task != nullptr; });
    is_thread_free = false;
    task.reset(offered_task.exchange(nullptr));
  }
}

}  // namespace

std::future<void> start_work(std::function<void()> work) {
  auto task = std::make_unique<Task>(std::move(work));
  std::future<void> done = task->get_future();
  if (is_thread_free.exchange(false)) {
    offered_task = task.release();
    soon([] { return offered_task == nullptr; });
    task.reset(offered_task.exchange(nullptr));
  }
  if (task) std::thread(serve, std::move(task)).detach();
  return done;
}

bool ends_within(const std::future<void>& work, std::chrono::milliseconds patience) {
  const auto ends = [&](std::chrono::milliseconds time) {
    return work.wait_for(time) == std::future_status::ready;
  };
  return ends({}) || (patience.count() > 0 && (soon([&] { return ends({}); }) || ends(patience)));
}

}  // namespace vecgame::python
