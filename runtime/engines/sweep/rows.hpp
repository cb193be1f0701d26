// The latest rows of the sheets that need them.
//
// The points of a sheet with one level lie on a line u*a + v*b = constant, with u and v coprime, so
// their b are u apart. Bit b / u of the row stands for the point, and a term is a shifted row.
// Bits outside the sheet hold arbitrary values, which no bit inside ever reads.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "runtime/engines/sweep/circuit.hpp"
#include "runtime/engines/sweep/kernel.hpp"

namespace vecgame {

// What stays the same from level to level.
struct RowShape {
  struct Source {
    std::size_t sheet;
    std::int64_t drop;
    std::int64_t word;
    int shift;
  };

  std::int64_t base = 0;     // the level of a = b = 0
  std::int64_t divisor = 1;  // of both weights
  std::int64_t u = 1;
  std::int64_t v = 1;
  // The terms, for each remainder of u*a + v*b modulo u.
  std::vector<std::vector<Source>> sources;
  std::size_t first_row = 0;
  std::int64_t depth = 0;

  // No bit of this level lies further along the row.
  std::int64_t last_bit(std::int64_t level) const { return level / (divisor * u * v); }
};

struct RowLayout {
  explicit RowLayout(const Circuit& circuit);

  // The words that a row needs up to a level, with its guards.
  std::size_t stride(std::int64_t level) const;

  std::vector<RowShape> shapes;     // for each sheet
  std::vector<std::size_t> sheets;  // those with rows
  std::size_t row_count = 0;
  std::int64_t guard_words = 0;  // on each side of a row, so that no shift leaves the buffer
  std::int64_t spread = 0;       // how far along the row a bit may depend on one a level back
  std::int64_t reach = 0;        // how far from the ends of a row the borders read
};

// Each thread has its own, on cache lines of its own.
class alignas(64) Rows {
 public:
  Rows(const Circuit& circuit, const RowLayout& layout) : circuit_(&circuit), layout_(&layout) {}

  // Keeps the contents.
  void set_stride(std::size_t stride);

  void compute(std::size_t sheet, std::int64_t level, std::span<const WordSpan> spans);

  // Copies a span of all the rows of a sheet.
  void copy_from(const Rows& other, std::size_t sheet, WordSpan span);

  bool bit(std::size_t sheet, std::int64_t level, std::int64_t b) const;
  void set_bit(std::size_t sheet, std::int64_t level, std::int64_t b, bool value);

 private:
  std::uint64_t* row(std::size_t sheet, std::int64_t level) const;

  const Circuit* circuit_;
  const RowLayout* layout_;
  std::size_t stride_ = 0;
  mutable std::vector<CacheLine> lines_;
  std::vector<ShiftedRow> sources_;
};

}  // namespace vecgame
