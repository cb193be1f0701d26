// Counts how wrong a set of tuples is on small inputs, some ten thousand times a second.
//
// It guides the annealing and decides nothing: it hashes without storing keys, and gives up on
// cycles and long lines. Whatever it passes is checked by the exact engines.
#pragma once

#include <cstdint>
#include <vector>

#include <vecgame/game.hpp>

namespace vecgame {

using Tuples = std::vector<Tuple>;

// Four 16-bit fields a word.
inline constexpr std::size_t max_scored_coordinates = 64;
inline constexpr std::int64_t max_scored_entry = 100;

// A quick look takes the first two dozen inputs. A far one goes on from there up to the first
// error.
enum class Look { quick, far };

class Scorer {
 public:
  // wins[n - 1] is whether the first player should win at n.
  explicit Scorer(std::vector<bool> wins);

  // The rarer outcome counts double, or never winning would look nearly right. Stops early once the
  // count passes `enough`.
  int errors(const Tuples& tuples, int enough, Look look);

  // How much the latest count used the tuples: about 1 for each tuple that won somewhere, and more
  // for each doubling of its wins. A tuple that never wins can be dropped, so this slopes towards
  // smaller games.
  double usage() const;

  // Sets the effort for each count from what a right game needs, and drops the inputs that it
  // cannot reach even so. Returns whether enough are left for a quick look.
  bool calibrate(const Tuples& tuples);

 private:
  template <std::size_t Words>
  friend class SmallSearch;

  std::vector<bool> wins_;
  bool wins_are_rare_;
  int max_positions_;
  int max_depth_;
  std::vector<std::uint64_t> table_;
  std::uint64_t stamp_ = 0;
  int positions_ = 0;  // in the latest count
  int depth_ = 0;
  std::size_t reached_ = 0;
  std::vector<int> uses_;
};

}  // namespace vecgame
