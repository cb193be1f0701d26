#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

#include <boost/container_hash/hash.hpp>

namespace vecgame {

// A position or a tuple that is stored elsewhere.
using Values = std::span<const std::int64_t>;

// Both the hash and the equality of a table whose keys are Values.
struct SameValues {
  std::size_t operator()(Values values) const {
    return boost::hash_range(values.begin(), values.end());
  }
  bool operator()(Values one, Values other) const { return std::ranges::equal(one, other); }
};

}  // namespace vecgame
