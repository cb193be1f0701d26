#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>

namespace vecgame {

// A position or a tuple that is stored elsewhere.
using Values = std::span<const std::int64_t>;

// Both the hash and the equality of a table whose keys are Values.
struct SameValues {
  std::size_t operator()(Values values) const {
    // One product for each value is enough, since the table mixes the result again.
    std::uint64_t hash = 0;
    for (const std::int64_t value : values)
      hash = (std::rotl(hash, 29) + static_cast<std::uint64_t>(value)) * 0x9E3779B97F4A7C15;
    return static_cast<std::size_t>(hash ^ (hash >> 32));
  }
  bool operator()(Values one, Values other) const { return std::ranges::equal(one, other); }
};

}  // namespace vecgame
