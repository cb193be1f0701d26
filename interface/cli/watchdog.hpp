// Holds the limits where no budget is consulted, as in reading an input or writing a result.
#pragma once

#include <atomic>
#include <future>
#include <thread>

#include <vecgame/limits.hpp>

namespace vecgame {

// Work that looks at its budget stops by itself, and shows what it has found. While a watchdog
// lives, it ends a process that does not, as undecided.
class Watchdog {
 public:
  // `limits.memory` is for tables. It bounds the whole process only if `bounds_memory`.
  Watchdog(const Limits& limits, bool bounds_memory);
  Watchdog(const Watchdog&) = delete;
  Watchdog& operator=(const Watchdog&) = delete;
  ~Watchdog();

 private:
  std::promise<void> dismissal_;
  std::thread thread_;
};

// From here on, Ctrl-C sets the flag in place of ending the process. A second one still ends it.
const std::atomic<bool>& catch_interrupts();

// Lets the process outlive its deadline or a Ctrl-C: to wait for a player, or to save what a
// search has found in all the time that it was given.
void allow_overtime();

}  // namespace vecgame
