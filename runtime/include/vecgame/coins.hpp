// Coin-turning games. A move turns over a set of coins, of which the rightmost must be a head.
// Here coins are numbered from 1.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include <vecgame/game.hpp>
#include <vecgame/limits.hpp>

namespace vecgame::coins {

inline constexpr int max_coin = 100'000;

using Coins = std::vector<int>;  ///< ascending
using Value = std::uint64_t;

enum class Spacing { any, consecutive, equal, symmetric };

///< One kind of set that may be turned.
struct Clause {
  std::vector<Range> counts;  ///< of coins; `1+` runs to max_coin
  int span = max_coin;        ///< all lie within this many places
  Spacing spacing = Spacing::any;
  bool turns_first = false;

  bool allows_count(std::int64_t count) const;
  std::int64_t most_coins() const;

  ///< Straight from the definition.
  bool allows(const Coins& turned) const;

  friend bool operator==(const Clause&, const Clause&) = default;
};

///< A set may be turned if any clause allows it. No two clauses differ only in their counts.
struct Rule {
  std::vector<Clause> clauses;

  bool allows(const Coins& turned) const;

  friend bool operator==(const Rule&, const Rule&) = default;
};

struct NamedRule {
  std::string_view name;
  std::string_view code;
  Value (*closed_form)(Value coin) = nullptr;  ///< only to check the values with
};

std::span<const NamedRule> named_rules();

///< A name such as `ruler`, or a code such as `1-3C(5)`. Throws Error.
Rule parse_rule(std::string_view text);

/// A row of coins, given by its heads.
struct Row {
  Coins heads;
  int width = 0;
};

///< H and T, or numbers and ranges such as `1 4-6` that count from `origin`. Throws Error.
Row parse_row(std::string_view text, int origin);

/// The answer of `find_values`.
struct FoundValues {
  /// The nim-value of a lone head at each coin, at the coin's own index; index 0 holds 0. Each is
  /// the least number that is not the XOR of the other coins of some move.
  std::vector<Value> values;
  /// Why the values end early. Its limit is `none` if they do not.
  Obstacle obstacle;
};

/// The values up to the coin `last`, or as far as the limits allow. Without a deadline, the work
/// ends after several seconds. Throws Error unless `last` is from 0 to `max_coin`.
FoundValues find_values(const Rule& rule, int last, const Limits& limits = {});

/// The same within 512 MB, and throws Error unless every value is found.
std::vector<Value> coin_values(const Rule& rule, int last);

///< The player to move loses exactly when this is 0.
Value xor_of(const Coins& heads, const std::vector<Value>& values);

Coins after(const Coins& heads, const Coins& turned);

struct MoveList {
  std::vector<Coins> moves;  ///< by their rightmost coin, then in dictionary order
  bool is_complete = true;
};

///< Both stop after `most` moves, or a few seconds.
MoveList legal_moves(const Rule& rule, const Coins& heads, std::size_t most);
MoveList winning_moves(const Rule& rule, const Coins& heads, const std::vector<Value>& values,
                       std::size_t most);

///< The same game as tuples, with coordinates heads 1..width and then tails 1..width.
///< Throws Error if it would be too large.
Game as_tuples(const Rule& rule, int width, int origin);

inline constexpr int max_audit_width = 20;

/// The theory checked against whole boards, which are solved one by one with no use of XOR.
struct Audit {
  std::uint64_t boards = 0;
  std::uint64_t winning_boards = 0;
  std::uint64_t moves = 0;
  std::uint64_t wrong_boards = 0;  ///< whose nim-value is not the XOR of their heads
  std::uint64_t rising_moves = 0;  ///< that do not lower the board's binary number
  std::uint64_t wrong_values = 0;  ///< that differ from the closed form
  bool has_closed_form = false;

  std::uint64_t mismatches() const { return wrong_boards + rising_moves + wrong_values; }
};

///< Plays `moves[k]` on every board of coins 1 to moves.size() - 1 that has a head at coin k, and
///< counts the times that the board's binary number is no lower afterwards.
std::uint64_t count_rising_moves(const std::vector<std::vector<Coins>>& moves);

///< Every board as wide as `values` go. Throws Error if there would be too many moves.
Audit audit(const Rule& rule, const std::vector<Value>& values);

}  // namespace vecgame::coins
