// The cells of a picture, a few bits each. They arrive in columns, and leave in rows.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "runtime/base/budget.hpp"

namespace vecgame {

// A cell holds a *key*, a small number that stands for its shade.
//
// A byte holds the keys of one, two or four neighbours in a row, so a column is added with whole
// vectors. The bytes lie in bands of 64 rows, so a row is read from the cache:
//
//     band 0: [rows 0..63 of the first byte] [rows 0..63 of the second] ...    band 1: ...
class Cells {
 public:
  using Key = std::uint8_t;

  // Every cell starts with key 0. Throws OutOfReach if they do not fit.
  Cells(int width, int height, std::size_t keys, const Budget& budget);

  // The next cells, column by column from the bottom left.
  void add(std::span<const Key> keys);
  bool is_full() const { return x_ == width_; }

  // Merges the keys from `first` on in pairs. The cells must have been made for over 16 keys.
  void halve_keys(Key first);

  // Reads rows, with each key replaced by its index in `keys`.
  class Reader {
   public:
    Reader(const Cells& cells, std::span<const Key> keys);

    // Valid until the next call. Row 0 is at the bottom.
    std::span<const std::uint8_t> row(std::size_t y);

   private:
    const Cells& cells_;
    std::array<std::array<std::uint8_t, 4>, 256> unpacked_{};
    std::vector<std::uint8_t> row_;
  };

 private:
  static constexpr std::size_t band = 64;

  std::size_t index_of(std::size_t byte, std::size_t y) const {
    return (y / band * bytes_per_row_ + byte) * band + y % band;
  }

  std::size_t width_;
  std::size_t height_;
  std::size_t bits_;
  std::size_t bytes_per_row_;  // odd, or the bands would compete for one set of the cache
  Reservation memory_;
  std::vector<std::uint8_t> bytes_;
  std::size_t x_ = 0;  // of the next cell
  std::size_t y_ = 0;
};

}  // namespace vecgame
