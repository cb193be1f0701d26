// Moves whose coins step evenly along the row, and which XORs they reach. A mex needs only one move
// for each smaller value, so the moves are searched, many at a time, and not all listed.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include <vecgame/coins.hpp>

namespace vecgame::coins {

// A set of values, a bit each. Its length is a power of two, so XOR maps it to itself.
using Bits = std::vector<std::uint64_t>;

inline void insert(Bits& set, Value value) {
  set[static_cast<std::size_t>(value / 64)] |= std::uint64_t{1} << value % 64;
}

inline bool contains(const Bits& set, Value value) {
  return (set[static_cast<std::size_t>(value / 64)] >> value % 64 & 1) != 0;
}

// The most coins that step in one run, and the longest step.
inline constexpr int max_tracks = 7;

// The coins first, first + step, and so on.
struct Track {
  int first;
  int step;
};

// Move i turns coin i of each of two or more tracks, and some fixed coins.
struct Run {
  Value fixed = 0;  // the XOR of those
  int length = 0;
  int track_count = 0;
  std::array<Track, max_tracks> tracks{};
  int listed = 0;  // the XORs of so many first moves are in the set of those reached
  std::array<const std::uint8_t*, max_tracks> bytes{};  // of each track, once it has been searched
};

class RunSearch {
 public:
  // `values` may grow, up to the coin `last`.
  RunSearch(const std::vector<Value>& values, int last) : values_(values), last_(last) {}

  // Inserts `wanted` if a move of the run has that XOR, and the XORs of some other moves too.
  // Returns the work done.
  std::uint64_t seek(Run& run, Value wanted, Bits& reached);

 private:
  // The low byte of each value, in an order that makes the tracks of one step consecutive.
  struct Copy {
    std::vector<std::uint8_t> bytes;
    std::size_t filled = 0;  // how many values it has
  };

  Value xor_at(const Run& run, int move) const;
  const std::uint8_t* bytes_of(Track track);
  int find(Run& run, Value wanted);

  const std::vector<Value>& values_;
  int last_;
  std::array<Copy, 2 * max_tracks + 1> copies_;  // by step
};

}  // namespace vecgame::coins
