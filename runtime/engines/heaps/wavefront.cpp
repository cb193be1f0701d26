#include "runtime/engines/heaps/wavefront.hpp"

#include <algorithm>
#include <atomic>
#include <limits>
#include <thread>
#include <vector>

#include "runtime/base/parallel.hpp"
#include "runtime/base/rounding.hpp"

namespace vecgame {
namespace {

constexpr std::int64_t past_the_row = std::numeric_limits<std::int64_t>::max();
// A tile of folded rows is wide enough for the threads to share, if there are many long steps.
constexpr std::int64_t folded_tile = 1 << 13;

// How many words further on the rows before it must be ready, for a span to be computed.
std::int64_t lag_of(const Layout& layout) {
  return ceiling_divide((layout.greatest_lead() >> 6) + 1, block) * block;
}

// Every row of a band, and of the bands before it, is computed up to this word.
struct alignas(64) Front {
  std::atomic<std::int64_t> word = 0;
};

// A wait lasts microseconds, which is too short to sleep for. Returns false if another thread has
// failed.
bool wait_for(const Front& front, std::int64_t word, const std::atomic<bool>& has_failed) {
  constexpr int spins = 20'000;
  for (int round = 0; front.word.load(std::memory_order_acquire) < word; ++round) {
    if (round < spins) continue;
    if (has_failed) return false;
    std::this_thread::yield();
    round = spins;
  }
  return true;
}

}  // namespace

Wavefront Wavefront::plan(const Layout& layout, unsigned threads) {
  const auto steps =
      std::max<std::int64_t>(std::ssize(layout.steps()) + 3 * std::ssize(layout.progressions()), 4);
  // A tile is at least so wide that calling the kernel costs little beside running it, and at most
  // so wide that the budget is seen often.
  const std::int64_t least_tile = std::max<std::int64_t>(256 / steps, 4) * block;
  const std::int64_t most_tile = std::clamp<std::int64_t>((1 << 21) / steps, 4, 512) * block;
  if (layout.shape() == Layout::Shape::folded) return {1, 1, folded_tile};
  // A row with cycles is settled as a whole.
  if (layout.has_cycles()) return {1, 1, layout.words()};
  const std::int64_t lag = lag_of(layout);
  const WordSpan middle = layout.needed(layout.levels().last / 2);
  const std::int64_t words = middle.last - middle.first;
  const std::int64_t useful = std::min<std::int64_t>(threads, words / (2 * (least_tile + lag)));
  if (useful < 2) return {1, 1, most_tile};
  // Each thread has room for two tiles and twice the slant of its band, and so seldom waits.
  const std::int64_t room = words / useful / 4;
  return {static_cast<unsigned>(useful),
          std::clamp<std::int64_t>(room / std::max<std::int64_t>(lag, 1), 1,
                                   std::clamp<std::int64_t>((1 << 17) / words, 2, 64)),
          std::clamp(room / block * block, least_tile, most_tile)};
}

void Wavefront::run(const Layout& layout, Range levels, const Budget& budget,
                    const Compute& compute) const {
  if (threads == 1) {
    for (std::int64_t level = levels.first; level <= levels.last; ++level) {
      const auto [first, last] = layout.needed(level);
      for (std::int64_t word = first; word < last; word += tile_words) {
        if (word > first) budget.check();
        compute(0, level, {word, std::min(last, word + tile_words)});
      }
    }
    return;
  }
  const std::int64_t lag = lag_of(layout);
  const std::int64_t bands = ceiling_divide(levels.last - levels.first + 1, band_levels);
  std::vector<Front> fronts(bands + 1);
  fronts[0].word = past_the_row;
  std::atomic<std::int64_t> next_band = 0;
  std::atomic<bool> has_failed = false;

  const auto sweep_band = [&](unsigned thread, std::int64_t band) {
    const std::int64_t first_level = levels.first + band * band_levels;
    std::vector<WordSpan> left(std::min(band_levels, levels.last - first_level + 1));
    WordSpan edges{past_the_row, 0};
    for (std::int64_t row = 0; row < std::ssize(left); ++row) {
      left[row] = layout.needed(first_level + row);
      edges = {std::min(edges.first, left[row].first + row * lag),
               std::max(edges.last, left[row].last + row * lag)};
    }
    for (std::int64_t edge = edges.first; edge < edges.last;) {
      budget.check();
      edge += tile_words;
      if (!wait_for(fronts[band], edge + lag, has_failed)) return false;
      for (std::int64_t row = 0; row < std::ssize(left); ++row) {
        const WordSpan span{left[row].first, std::min(left[row].last, edge - row * lag)};
        if (span.first >= span.last) continue;
        compute(thread, first_level + row, span);
        left[row].first = span.last;
      }
      fronts[band + 1].word.store(edge - (std::ssize(left) - 1) * lag, std::memory_order_release);
    }
    // Waiting here makes the bands end in order, so each thread has at most one open.
    if (!wait_for(fronts[band], past_the_row, has_failed)) return false;
    fronts[band + 1].word.store(past_the_row, std::memory_order_release);
    return true;
  };
  in_parallel(threads, [&](unsigned thread) {
    try {
      for (std::int64_t band = next_band++; band < bands && sweep_band(thread, band);)
        band = next_band++;
    } catch (...) {
      has_failed = true;
      throw;
    }
  });
}

}  // namespace vecgame
