// Coin-turning games. A move turns over a set of coins, of which the rightmost must be a head.
// Here coins are numbered from 1.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include <vecgame/game.hpp>

namespace vecgame::coins {

inline constexpr int max_coin = 100'000;

using Coins = std::vector<int>;  // ascending
using Value = std::uint64_t;

enum class Spacing { any, consecutive, equal, symmetric };

// One kind of set that may be turned.
struct Clause {
  std::vector<Range> counts;  // of coins; `1+` runs to max_coin
  int span = max_coin;        // all lie within this many places
  Spacing spacing = Spacing::any;
  bool turns_first = false;

  bool allows_count(std::int64_t count) const;
  std::int64_t most_coins() const;

  // Straight from the definition.
  bool allows(const Coins& turned) const;

  friend bool operator==(const Clause&, const Clause&) = default;
};

// A set may be turned if any clause allows it. No two clauses differ only in their counts.
struct Rule {
  std::vector<Clause> clauses;

  bool allows(const Coins& turned) const;

  friend bool operator==(const Rule&, const Rule&) = default;
};

struct NamedRule {
  std::string_view name;
  std::string_view code;
  Value (*closed_form)(Value coin) = nullptr;  // only to check the values with
};

std::span<const NamedRule> named_rules();

// A name such as `ruler`, or a code such as `1-3C(5)`. Throws Error.
Rule parse_rule(std::string_view text);

}  // namespace vecgame::coins
