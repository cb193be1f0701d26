#include "runtime/base/budget.hpp"

#include <algorithm>
#include <limits>

namespace vecgame {
namespace {

using Clock = std::chrono::steady_clock;

// Enough to draw a small picture, and short enough that Ctrl-C still feels prompt.
constexpr std::chrono::milliseconds grace(500);

constexpr double work_per_look = 100;
// Days of work, and yet thousands of such charges fit a meter.
constexpr double most_work = 1e15;

}  // namespace

Obstacle obstacle_of(Limit limit, const std::string& detail) {
  return {limit, describe(limit) + (detail.empty() ? "" : " (" + detail + ")")};
}

// No table can be larger than the address space, so sizes within a budget fit a size_t.
Budget::Budget(const Limits& limits)
    : limits_(limits),
      account_(new Account{
          std::min<std::uint64_t>(limits.memory, std::numeric_limits<std::ptrdiff_t>::max())}) {}

Budget Budget::with_positions(std::uint64_t positions) const {
  Budget part = *this;
  part.limits_.max_positions = positions;
  return part;
}

Budget Budget::with_at_most_positions(std::uint64_t positions) const {
  return with_positions(std::min(positions, max_positions()));
}

Budget Budget::with_at_most_memory(std::uint64_t bytes) const {
  Budget part = *this;
  part.account_.reset(new Account{bytes, account_});
  return part;
}

Budget Budget::with_at_most_time(Clock::duration time) const {
  Budget part = *this;
  part.limits_.deadline =
      std::min(limits_.deadline.value_or(Clock::time_point::max()), Clock::now() + time);
  return part;
}

Budget Budget::cancelled_by(const std::atomic<bool>& flag) const {
  Budget part = *this;
  part.cancel_ = &flag;
  return part;
}

Budget Budget::with_grace() const {
  Budget part = *this;
  if (expired() == Limit::none) return part;
  part.limits_.interrupt = nullptr;
  part.limits_.deadline = Clock::now() + grace;
  return part;
}

Limit Budget::expired() const {
  if (cancel_ != nullptr && cancel_->load(std::memory_order_relaxed)) return Limit::interrupt;
  const Limit limit = limits_.expired();
  return limit == Limit::none && work_left() == 0 ? Limit::time : limit;
}

std::uint64_t Budget::work_left() const {
  std::uint64_t left = std::numeric_limits<std::uint64_t>::max();
  for (const Meter* meter = meter_.get(); meter != nullptr; meter = meter->whole.get())
    left = std::min(left, meter->limit - std::min<std::uint64_t>(meter->limit, meter->spent));
  return left;
}

void Budget::charge(double work) const {
  for (Meter* meter = meter_.get(); meter != nullptr; meter = meter->whole.get())
    meter->spent.fetch_add(static_cast<std::uint64_t>(std::min(work, most_work)),
                           std::memory_order_relaxed);
}

bool Budget::can_afford(double work) const {
  return std::min(work, most_work) <= static_cast<double>(work_left());
}

// Each look is charged, so that a loop which makes no estimate of its own still ends its turn.
void Budget::check() const {
  charge(work_per_look);
  if (const Limit limit = expired(); limit != Limit::none) throw OutOfReach(limit);
}

std::uint64_t Budget::memory_beside(std::uint64_t held) const {
  std::uint64_t bytes = account_->size;
  for (const Account* account = account_.get(); account != nullptr; account = account->whole.get())
    bytes = std::min(bytes, account->size - std::min(account->size, account->used - held));
  return bytes;
}

bool Reservation::resize(std::uint64_t bytes) {
  if (bytes > bytes_ && bytes > ceiling()) return false;
  record(bytes);
  return true;
}

void Reservation::require(std::uint64_t bytes) {
  if (!resize(bytes)) throw OutOfReach(Limit::memory);
}

void Reservation::record(std::uint64_t bytes) {
  if (bytes == bytes_) return;
  for (auto* account = budget_.account_.get(); account != nullptr; account = account->whole.get()) {
    if (bytes > bytes_) {
      account->used += bytes - bytes_;
    } else {
      account->used -= bytes_ - bytes;
    }
  }
  bytes_ = bytes;
}

}  // namespace vecgame
