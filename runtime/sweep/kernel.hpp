// The inner loop of the sweep, for the widest vectors that the processor has.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

namespace vecgame {

// The kernel works in blocks of this many words, aligned to a cache line.
inline constexpr std::size_t block_words = 8;

// The same, as rows are indexed.
inline constexpr auto block = static_cast<std::int64_t>(block_words);

// A row of bits that starts `shift` bits into words[0].
struct ShiftedRow {
  const std::uint64_t* words;
  int shift;  // 0 to 63
};

// Sets `count` words of `out`, a whole number of blocks, to the OR or the AND of the sources.
// Neighbouring sources with equal shifts are combined first and shifted once.
void combine_rows(std::uint64_t* out, std::size_t count, std::span<const ShiftedRow> sources,
                  bool is_or);

}  // namespace vecgame
