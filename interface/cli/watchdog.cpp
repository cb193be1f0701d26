#include "interface/cli/watchdog.hpp"

#include <chrono>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <system_error>

#include <unistd.h>

#include "interface/cli/terminal.hpp"

namespace vecgame {
namespace {

using Clock = std::chrono::steady_clock;

// A sanitizer takes several times the memory and the time.
#ifdef VECGAME_SANITIZED
constexpr int overhead = 5;
#else
constexpr int overhead = 1;
#endif

constexpr std::chrono::milliseconds watch_interval(5);

// Longer than the grace that a budget gives for showing what was found, and less than a second.
constexpr std::chrono::milliseconds time_to_stop(800 * overhead);

// For the game, the result and the rest that no budget counts.
constexpr std::uint64_t spare_memory = std::uint64_t{48 << 20} * overhead;

std::atomic<bool> is_interrupted = false;
std::atomic<bool> has_overtime = false;

void on_interrupt(int signal) {
  is_interrupted = true;
  std::signal(signal, end_by_signal);
}

// The bytes that the process holds, without the files that it has mapped. Only Linux tells this.
std::uint64_t resident_memory() {
  std::uint64_t size = 0;
  std::uint64_t resident = 0;
  std::uint64_t mapped = 0;
  std::ifstream("/proc/self/statm") >> size >> resident >> mapped;
  return (resident - mapped) * static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE));
}

// The allocator keeps some of what a growing table gives back, so a quarter is added for that.
bool is_past(std::uint64_t table_memory) {
  const std::uint64_t resident = resident_memory();
  return resident > spare_memory && (resident - spare_memory) / 5 * 4 > table_memory;
}

// Standard output is not flushed, since it may be what the process is waiting for.
[[noreturn]] void give_up(Limit limit) {
  abandon_outputs();
  std::fputs(fmt::format("undecided: {}\n", terminal({}).reason(limit)).c_str(), stderr);
  std::_Exit(exit_undecided);
}

void watch(Limits limits, bool bounds_memory, const std::future<void>& dismissal) {
  limits.interrupt = &is_interrupted;
  Clock::time_point last_in_time = Clock::now();
  while (dismissal.wait_for(watch_interval) == std::future_status::timeout) {
    if (is_saving()) continue;
    if (bounds_memory && is_past(limits.memory)) give_up(Limit::memory);
    const Limit limit = has_overtime ? Limit::none : limits.expired();
    if (limit == Limit::none) last_in_time = Clock::now();
    if (limit != Limit::none && Clock::now() - last_in_time > time_to_stop) give_up(limit);
  }
}

}  // namespace

Watchdog::Watchdog(const Limits& limits, bool bounds_memory) {
  try {
    thread_ = std::thread(watch, limits, bounds_memory, dismissal_.get_future());
  } catch (const std::system_error&) {
    return;  // The system refuses a thread, so only the budgets hold the limits.
  }
}

Watchdog::~Watchdog() {
  dismissal_.set_value();
  if (thread_.joinable()) thread_.join();
}

const std::atomic<bool>& catch_interrupts() {
  if (!is_interrupted) std::signal(SIGINT, on_interrupt);
  return is_interrupted;
}

void allow_overtime() {
  has_overtime = true;
}

}  // namespace vecgame
