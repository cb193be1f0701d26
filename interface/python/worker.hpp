// Runs work on another thread, at a cost of microseconds.
//
// Starting a thread, or waking one, takes longer than a small question does. So a thread that has
// finished stays awake for a moment, in case more work follows, and its caller waits awake too.
#pragma once

#include <chrono>
#include <functional>
#include <future>

namespace vecgame::python {

// Only one thread may call this. Throws std::system_error if no thread can be started.
std::future<void> start_work(std::function<void()> work);

bool ends_within(const std::future<void>& work, std::chrono::milliseconds patience);

}  // namespace vecgame::python
