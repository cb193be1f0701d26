// What a computation may spend. Every long loop looks at it, and every large table draws on it.
#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <limits>
#include <memory>
#include <string>

#include <vecgame/limits.hpp>

namespace vecgame {

// `detail`, if any, follows in brackets.
Obstacle obstacle_of(Limit limit, const std::string& detail = "");

// Copies, and the parts made from them, draw on the same memory. Threads may share one.
class Budget {
 public:
  explicit Budget(const Limits& limits = {});

  Budget with_positions(std::uint64_t positions) const;
  Budget with_at_most_positions(std::uint64_t positions) const;
  Budget with_at_most_memory(std::uint64_t bytes) const;
  Budget with_at_most_time(std::chrono::steady_clock::duration time) const;
  // Once `flag` is set, the part is spent as if interrupted.
  Budget cancelled_by(const std::atomic<bool>& flag) const;
  // For showing what was found: if the time is up already, a little more of it.
  Budget with_grace() const;

  // `time` or `interrupt` if the work must stop now, else `none`. Takes about 20 ns.
  Limit expired() const;
  // Throws OutOfReach instead.
  void check() const;

  // Work is an estimate in nanoseconds, which does not depend on the machine or on its load. It
  // matters only where rivals take turns; see turns.hpp. A turn that is used up counts as `time`.
  void charge(double work) const;
  bool can_afford(double work) const;

  // For one starting position.
  std::uint64_t max_positions() const { return limits_.max_positions; }
  bool counts_positions() const { return max_positions() != Limits{}.max_positions; }

  std::uint64_t free_memory() const { return memory_beside(0); }

 private:
  friend class Reservation;
  friend class Turns;

  struct Meter {
    std::shared_ptr<Meter> whole;
    std::atomic<std::uint64_t> spent = 0;
    std::uint64_t limit = std::numeric_limits<std::uint64_t>::max();
  };

  // What is left of the shortest turn that this budget is part of.
  std::uint64_t work_left() const;

  struct Account {
    std::uint64_t size;
    std::shared_ptr<Account> whole;
    std::atomic<std::uint64_t> used = 0;
  };

  // What is left for a table that holds `held` now, if it gave that back.
  std::uint64_t memory_beside(std::uint64_t held) const;

  Limits limits_;
  const std::atomic<bool>* cancel_ = nullptr;
  std::shared_ptr<Account> account_;
  std::shared_ptr<Meter> meter_;  // null outside a turn
};

// The memory that one table holds, given back when it goes.
class Reservation {
 public:
  explicit Reservation(Budget budget) : budget_(std::move(budget)) {}
  Reservation(const Reservation&) = delete;
  Reservation& operator=(const Reservation&) = delete;
  ~Reservation() { record(0); }

  // The most that it could hold now.
  std::uint64_t ceiling() const { return budget_.memory_beside(bytes_); }

  // Holds this much in all. If that is too much, returns false and changes nothing.
  bool resize(std::uint64_t bytes);
  // Throws OutOfReach instead.
  void require(std::uint64_t bytes);
  // For a table that keeps below the ceiling by itself.
  void record(std::uint64_t bytes);

 private:
  Budget budget_;
  std::uint64_t bytes_ = 0;
};

}  // namespace vecgame
