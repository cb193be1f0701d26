// A set of starting positions: a range for each coordinate.
#pragma once

#include <cstdint>
#include <vector>

#include <vecgame/game.hpp>

namespace vecgame {

class Box {
 public:
  /// Throws Error unless each range is inside 0..max_entry and not empty, with at most
  /// max_entry + 1 positions in all.
  explicit Box(std::vector<Range> ranges);

  /// Also throws unless there is one range for each coordinate of the game.
  Box(const Game& game, std::vector<Range> ranges);

  /// The positions (n, 0, ..., 0).
  Box(const Game& game, Range inputs);

  const std::vector<Range>& ranges() const { return ranges_; }
  std::uint64_t size() const { return size_; }

  /// Whether all its positions are of the form (n, 0, ..., 0).
  bool is_inputs() const;

  /// The last coordinate varies fastest.
  Position at(std::uint64_t index) const;

  /// The coordinate that varies fastest, and how many positions from this one on differ only
  /// there.
  std::size_t axis() const { return axis_; }
  std::uint64_t run_from(const Position& position) const {
    return ranges_[axis_].last - position[axis_] + 1;
  }

  /// The greatest value of any coordinate.
  std::int64_t peak() const;

  std::vector<Position> all() const;

  /// Replaces the position at one index by the position at the next.
  void advance(Position& position) const;

 private:
  std::vector<Range> ranges_;
  std::uint64_t size_ = 1;
  std::size_t axis_ = 0;
};

/// The ranges that hold exactly the positions (n, 0, ..., 0).
std::vector<Range> input_ranges(const Game& game, Range inputs);

/// The ranges that hold just this position.
std::vector<Range> ranges_at(const Position& position);

}  // namespace vecgame
