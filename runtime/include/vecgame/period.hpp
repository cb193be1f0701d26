// Games of one or two heaps, solved for every position.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include <vecgame/game.hpp>
#include <vecgame/limits.hpp>
#include <vecgame/prove.hpp>

namespace vecgame {

/// What is to repeat.
enum class PeriodMode {
  normal,  ///< outcomes, where the player with no move loses
  misere,  ///< outcomes, where the player with no move wins
  values,  ///< nim-values
};

/// Settings for `period`.
struct PeriodOptions {
  /// What is to repeat.
  PeriodMode mode = PeriodMode::normal;
  /// When to answer "undecided". `max_positions` bounds the table.
  Limits limits;
  /// Whether to write the result as a claim too, which often takes longer than to prove it.
  bool wants_claim = false;
};

/// The positions (x, y) with `x_factor * x + y_factor * y >= bound`.
struct Border {
  std::int64_t x_factor = 0;
  std::int64_t y_factor = 0;
  std::int64_t bound = 0;
};

class ProvedPeriod;

/// The answer of `period`.
struct Period {
  /// `proved` or `undecided`; from `check`, also `invalid`.
  Proof::Verdict verdict = Proof::Verdict::undecided;
  /// For one heap, the least period; otherwise 0.
  std::uint64_t period = 0;
  /// For one heap, the least heap from which the period holds; otherwise 0.
  std::uint64_t preperiod = 0;
  /// For two heaps, the rays from (a, 0) round to (0, b). The sector between two neighbours repeats
  /// along both.
  std::vector<Tuple> rays;
  /// How many positions the checker computed.
  std::uint64_t positions = 0;
  /// If it is undecided, why.
  std::string reason;
  /// If it is proved, the text of a certificate for `check`.
  std::string certificate;
  /// For two heaps, the two borders of each sector.
  std::vector<std::array<Border, 2>> sectors;
  /// For two heaps, the sectors repeat where the heaps' sum with these weights is at least
  /// `levels`.
  Tuple weights;
  std::int64_t levels = 0;
  /// If it is undecided, the limit that left it so.
  Limit limit = Limit::none;
  /// The checker's table, for the library's own use.
  std::shared_ptr<const ProvedPeriod> table;
  /// If it was asked for and is short enough, a claim that holds at every position: where the
  /// player to move wins, or the nim-value.
  std::string claim;

  /// The limit with its reason.
  Obstacle obstacle() const { return {limit, reason}; }
};

/// Tries to prove how a game repeats. Throws Error if it has more than two coordinates.
Period period(const Game& game, const PeriodOptions& options = {});

}  // namespace vecgame
