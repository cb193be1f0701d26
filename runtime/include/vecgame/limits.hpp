// How much a computation may use before it answers "undecided".
#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <limits>
#include <optional>
#include <stdexcept>
#include <string>

namespace vecgame {

/// What left an answer undecided.
enum class Limit {
  none,
  positions,      ///< `Limits::max_positions`
  memory,         ///< `Limits::memory`, or all that the system gives
  time,           ///< `Limits::deadline`
  interrupt,      ///< `Limits::interrupt`
  number_size,    ///< a coordinate reached 2^62
  sweep,          ///< the sweep was asked for, and does not apply
  position_size,  ///< the coordinates together need more bits than the search's keys have
  variable_size,  ///< a variable of an interpreted program passed 2^64 - 1
  proof,          ///< a proof was asked for, and none was found
  base,           ///< automata in another base might do
};

/// The limit in words.
std::string describe(Limit limit);

/// Why something is undecided.
struct Obstacle {
  Limit limit = Limit::none;  ///< `none` if raising no limit would help
  std::string text;           ///< the reason in words
};

/// Ends work that cannot go on. Only a request whose result has no way to say "undecided" lets it
/// out.
class OutOfReach : public std::runtime_error {
 public:
  explicit OutOfReach(const std::string& text, Limit limit = Limit::none)
      : std::runtime_error(text), limit_(limit) {}
  explicit OutOfReach(Limit limit) : OutOfReach(describe(limit), limit) {}

  Obstacle obstacle() const { return {limit_, what()}; }

 private:
  Limit limit_;
};

/// Bounds on one call. Reaching one never changes an answer; it only withholds it.
struct Limits {
  /// The most positions that are examined for one starting position, or the most steps that a
  /// leap takes for it. Leaps stop at 10^9 steps unless this is set.
  std::uint64_t max_positions = std::numeric_limits<std::uint64_t>::max();
  /// The most bytes in the solver's tables.
  std::uint64_t memory = std::uint64_t{2} << 30;
  /// When to give up.
  std::optional<std::chrono::steady_clock::time_point> deadline;
  /// A flag that another thread or a signal handler may set to stop the call.
  const std::atomic<bool>* interrupt = nullptr;

  /// `time` or `interrupt` if the call must stop now, else `none`.
  Limit expired() const;
};

}  // namespace vecgame
