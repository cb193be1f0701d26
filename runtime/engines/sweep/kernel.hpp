// The inner loops of the sweeps, for the widest vectors that the processor has.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

namespace vecgame {

// The kernel works in blocks of this many words, aligned to a cache line.
inline constexpr std::size_t block_words = 8;

// The same, as rows are indexed.
inline constexpr auto block = static_cast<std::int64_t>(block_words);

struct alignas(64) CacheLine {
  std::array<std::uint64_t, block_words> words;
};

// The words from `first` up to `last`; both are multiples of block_words.
struct WordSpan {
  std::int64_t first;
  std::int64_t last;
};

// A row of bits that starts `shift` bits into the word at `offset` from some base. One more word
// is read after its end.
struct ShiftedRow {
  std::ptrdiff_t offset;
  int shift;  // 0 to 63

  friend bool operator==(const ShiftedRow&, const ShiftedRow&) = default;
};

constexpr ShiftedRow shifted_by(std::int64_t bits) {
  return {static_cast<std::ptrdiff_t>(bits >> 6), static_cast<int>(bits & 63)};
}

// The first word of a shifted row. The left shift is made in two steps, since one by 64 is
// undefined.
constexpr std::uint64_t word_at(const std::uint64_t* base, ShiftedRow row) {
  return base[row.offset] >> row.shift | base[row.offset + 1] << 1 << (63 - row.shift);
}

// In each function, `count` is a number of words, and a whole number of blocks. Neighbouring
// sources with equal shifts are combined first and shifted once.

// Sets `out`, which is also the base, to the OR or the AND of the sources.
void combine_rows(std::uint64_t* out, std::size_t count, std::span<const ShiftedRow> sources,
                  bool is_or);

// Sets `out` to the bits of `open` that no source has. Returns whether there are any.
bool strike_rows(std::uint64_t* out, const std::uint64_t* open, std::size_t count,
                 const std::uint64_t* base, std::span<const ShiftedRow> sources);

// Sets `out`, which is also the base, to the bits of `open` that some source has.
void gather_rows(std::uint64_t* out, const std::uint64_t* open, std::size_t count,
                 std::span<const ShiftedRow> sources);

// How many bits both rows have.
std::uint64_t count_common(const std::uint64_t* one, const std::uint64_t* other, std::size_t count);

}  // namespace vecgame
