// Solves every position below the starts, for an honest game whose counters are never refilled.
//
// A rule may still give back what a guard has taken. So each control has a *shift*, the most that
// can be given back from there, and a position is filed under its counters plus that. No move
// raises those numbers, so the table is filled in lexicographic order, with a byte for each
// position. Only the last few values of the first counter are kept.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "runtime/engines/honest/restated.hpp"

namespace vecgame {

class DenseTable {
 public:
  // Null if some cycle of exits raises a counter or changes none, or if the table is too large for
  // the memory. Throws OutOfReach when the time is up.
  static std::unique_ptr<DenseTable> make(const RestatedGame& restated, const Budget& budget);

  // For the starts of the restated game, in their order. If the time runs out, the next call goes
  // on.
  bool is_won(const Position& start);

  double work_left() const;

 private:
  // An exit, as a distance between cells.
  struct Link {
    std::int64_t slabs;  // back, by the first counter
    std::int64_t cells;  // from the first cell of a position, to the target's cell in that slab
  };

  struct Node {
    Tuple shift;
    std::vector<Link> links;
  };

  explicit DenseTable(const Budget& budget) : budget_(budget), memory_(budget) {}

  bool lay_out(const RestatedGame& restated);
  std::uint8_t* slab(std::int64_t first_counter);
  std::int64_t cell_of(const Tuple& filed) const;
  void fill_row();

  Budget budget_;
  Reservation memory_;
  std::vector<Node>
      nodes_;              // by control, each after those that its exits reach at the same numbers
  std::size_t width_ = 0;  // the number of counters
  std::size_t start_ = 0;  // the node of the starts
  Tuple top_;              // the greatest numbers that are filed
  Tuple margin_;           // below 0, where the illegal moves lead
  Tuple strides_;          // in cells
  double work_per_row_ = 0;
  double rows_left_ = 0;
  Tuple next_row_;                  // its first numbers
  std::vector<std::uint8_t> lost_;  // a ring of slabs; 0 outside the game
};

}  // namespace vecgame
