#include "runtime/engines/heaps/inner_steps.hpp"

#include <algorithm>
#include <atomic>
#include <bit>
#include <cassert>
#include <map>

#include "runtime/base/parallel.hpp"

namespace vecgame {
namespace {

constexpr int memo_bits = 10;
// Starting a thread takes about as long as reading this many words.
constexpr std::int64_t words_per_thread = 1 << 19;

// The bits i + j, for every bit i of one word and bit j of another.
struct Sums {
  std::uint64_t low = 0;
  std::uint64_t high = 0;
};

inline Sums sums_of(std::uint64_t sparse, std::uint64_t dense) {
  Sums sums;
  for (; sparse != 0; sparse &= sparse - 1) {
    const int bit = std::countr_zero(sparse);
    sums.low |= dense << bit;
    sums.high |= dense >> 1 >> (63 - bit);
  }
  return sums;
}

}  // namespace

double InnerSteps::bytes(const Layout& layout) {
  double remainders = 0;
  for (const LaneProgression& progression : layout.progressions()) {
    if (progression.step.drop == 0) remainders -= static_cast<double>(progression.step.shift);
  }
  return remainders * sizeof(std::int64_t);
}

InnerSteps::InnerSteps(const Layout& layout, const Budget& budget, unsigned helpers)
    : budget_(budget), helpers_(helpers) {
  std::array<std::uint64_t, block_words> lengths{};
  std::map<int, Tier> tiers;
  for (const auto& [first, step, count, is_open] : layout.progressions()) {
    if (step.drop > 0) continue;
    progressions_.push_back({shifted_by(first.shift), count,
                             std::vector<std::int64_t>(static_cast<std::size_t>(-step.shift))});
  }
  for (const auto [drop, shift, needs] : layout.steps()) {
    if (drop > 0 || layout.has_cycles()) continue;
    assert(shift < 0);
    if (const std::int64_t words = -shift / 64 / block * block; words == 0) {
      lengths[-shift / 64] |= std::uint64_t{1} << (-shift % 64);
    } else {
      // A tier spans a factor of eight.
      const int rank = std::countl_zero(static_cast<std::uint64_t>(words)) / 3;
      Tier& tier = tiers.try_emplace(rank, Tier{words}).first->second;
      tier.words = std::min(tier.words, words);
      tier.sources.push_back(shifted_by(shift));
    }
  }
  for (auto& [rank, tier] : tiers) {
    std::ranges::stable_sort(tier.sources, {}, &ShiftedRow::shift);
    tiers_.push_back(std::move(tier));
  }
  shortest_lengths_ = lengths[0];
  if (shortest_lengths_ != 0) memo_.resize(1 << memo_bits);
  for (std::int64_t words = 1; words < block; ++words) {
    if (lengths[words] != 0)
      short_steps_.push_back({words, lengths[words], std::popcount(lengths[words]) <= 4});
  }
}

void InnerSteps::settle(std::uint64_t* row, WordSpan span, std::size_t tier) {
  if (tier == tiers_.size()) return settle_words(row, span);
  for (std::int64_t first = span.first; first < span.last; first += tiers_[tier].words) {
    const WordSpan part{first, std::min(span.last, first + tiers_[tier].words)};
    strike(row, part, tiers_[tier]);
    settle(row, part, tier + 1);
  }
}

void InnerSteps::strike(std::uint64_t* row, WordSpan span, const Tier& tier) const {
  const auto apply = [&](std::int64_t first, std::int64_t last) {
    strike_rows(row + first, row + first, last - first, row + first, tier.sources);
  };
  const std::int64_t piece = (words_per_thread / std::ssize(tier.sources) / block + 2) * block;
  const std::int64_t pieces = (span.last - span.first) / piece;
  if (pieces == 0) return apply(span.first, span.last);
  // The last block may read a word of the first, so it waits for the rest.
  const std::int64_t end = span.last - block;
  std::atomic<std::int64_t> next = span.first;
  in_parallel(static_cast<unsigned>(std::min<std::int64_t>(helpers_, pieces)), [&](unsigned) {
    for (std::int64_t first; (first = next.fetch_add(piece)) < end;) {
      budget_.check();
      apply(first, std::min(end, first + piece));
    }
  });
  apply(end, span.last);
}

void InnerSteps::settle_words(std::uint64_t* row, WordSpan span) {
  if (shortest_lengths_ == 0 && short_steps_.empty() && progressions_.empty()) return;
  const auto struck_by_earlier = [&](std::int64_t word) {
    Sums all;
    for (const auto& [words, lengths, are_few] : short_steps_) {
      const std::uint64_t kept = row[word - words];
      const Sums sums = are_few ? sums_of(lengths, kept) : sums_of(kept, lengths);
      all = {all.low | sums.low, all.high | sums.high};
    }
    return all;
  };
  std::uint64_t spill =
      struck_by_earlier(span.first - 1).high | sums_of(row[span.first - 1], shortest_lengths_).high;
  for (std::int64_t word = span.first; word < span.last; ++word) {
    const Sums struck = struck_by_earlier(word);
    row[word] &= ~(spill | struck.low);
    spill = struck.high;
    for (InnerProgression& progression : progressions_)
      row[word] &= ~progression.strike_next(row + word);
    if (shortest_lengths_ == 0) continue;
    const SettledWord& settled = settle_word(row[word]);
    assert(settled.open == row[word] && (settled.kept & ~settled.open) == 0);
    row[word] = settled.kept;
    spill |= settled.spill;
  }
}

std::uint64_t InnerSteps::InnerProgression::strike_next(const std::uint64_t* word) {
  const std::uint64_t starts = word_at(word, first);
  std::uint64_t struck = 0;
  for (int bit = 0; bit < 64; ++bit) {
    std::int64_t& left = strikes_left[remainder];
    left = (starts >> bit & 1) != 0 ? count : left - 1;
    struck |= std::uint64_t{left > 0} << bit;
    if (++remainder == strikes_left.size()) remainder = 0;
  }
  return struck;
}

// Most rows repeat themselves, so remembering words saves going through them bit by bit.
inline const InnerSteps::SettledWord& InnerSteps::settle_word(std::uint64_t open) {
  SettledWord& settled = memo_[open * 0x9e37'79b9'7f4a'7c15 >> (64 - memo_bits)];
  if (settled.open == open) return settled;
  std::uint64_t kept = 0;
  for (std::uint64_t left = open; left != 0;) {
    const int bit = std::countr_zero(left);
    kept |= std::uint64_t{1} << bit;
    left &= ~((shortest_lengths_ | 1) << bit);
  }
  return settled = {open, kept, sums_of(kept, shortest_lengths_).high};
}

}  // namespace vecgame
