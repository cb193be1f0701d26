// The rules: which tuples can be played, and where they lead.
#pragma once

#include <cstdint>
#include <vector>

#include <vecgame/game.hpp>

namespace vecgame {

// Play is followed only while every coordinate is below this, so adding a tuple cannot overflow.
inline constexpr int max_coordinate_bits = 62;

// The same result, for the other player.
constexpr Outcome reversed(Outcome outcome) {
  return outcome == Outcome::win    ? Outcome::loss
         : outcome == Outcome::loss ? Outcome::win
                                    : outcome;
}

bool is_legal(const Position& position, const Tuple& tuple);
bool is_too_large(const Position& position);
Position after(Position position, const Tuple& tuple);

// Finds the legal moves without scanning the tuples. For each coordinate and each of its
// thresholds it keeps the set of tuples that need no more, and intersects one set a coordinate.
class MoveIndex {
 public:
  explicit MoveIndex(const Game& game);

  const Game& game() const { return game_; }

  // The most that any tuple takes from a coordinate.
  std::int64_t greatest_need(std::size_t coordinate) const { return greatest_needs_[coordinate]; }

  // The most that any tuple adds to it.
  std::int64_t greatest_gain(std::size_t coordinate) const { return greatest_gains_[coordinate]; }

  // In the order of the tuples.
  std::vector<Move> legal_moves(const Position& position) const;

  // The number of legal moves, or a little more in a game with very many thresholds. Quicker than
  // listing them.
  std::size_t estimate_moves(const Position& position) const;

 private:
  // A bit for each tuple that the sets allow.
  std::vector<std::uint64_t> candidates(const Position& position) const;

  struct Column {
    std::size_t coordinate;
    // Ascending from 0. Set i holds the tuples that need less than thresholds[i + 1].
    std::vector<std::int64_t> thresholds;
    std::vector<std::uint64_t> sets;
  };

  const Game& game_;
  std::size_t words_;
  std::vector<std::int64_t> greatest_needs_;
  std::vector<std::int64_t> greatest_gains_;
  std::vector<Column> columns_;
  bool is_coarse_ = false;  // thresholds were skipped, so the sets may hold illegal tuples
};

}  // namespace vecgame
