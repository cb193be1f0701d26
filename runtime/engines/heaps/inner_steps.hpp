// The steps that stay in their row, so that its lanes must be settled from left to right. A set bit
// *strikes*, or clears, each bit from which a step leads to it.
#pragma once

#include <cstdint>
#include <vector>

#include "runtime/engines/heaps/layout.hpp"

namespace vecgame {

// Each thread has its own, and may call on `helpers` threads in all for very long steps.
class InnerSteps {
 public:
  InnerSteps(const Layout& layout, const Budget& budget, unsigned helpers);

  // What it keeps for the inner progressions. The rest is small.
  static double bytes(const Layout& layout);

  // Clears each bit of the span from which a step leads to a bit that stays. The row is settled
  // before the span. If the layout has inner progressions, every word must be settled, in order.
  void settle(std::uint64_t* row, WordSpan span) { settle(row, span, 0); }
  bool has_progressions() const { return !progressions_.empty(); }

 private:
  // Steps that are at least `words` long, so that the kernel can apply them to so many at once.
  struct Tier {
    std::int64_t words;
    std::vector<ShiftedRow> sources;
  };

  // Bit i stands for the step of length 64 * words + i.
  struct ShortSteps {
    std::int64_t words;
    std::uint64_t lengths;
    bool are_few;
  };

  // What the steps shorter than a word leave of it, and what those bits strike in the next.
  struct SettledWord {
    std::uint64_t open = 0;
    std::uint64_t kept = 0;
    std::uint64_t spill = 0;
  };

  // For each remainder by its step, how many more positions the latest set bit strikes.
  struct InnerProgression {
    ShiftedRow first;
    std::int64_t count;
    std::vector<std::int64_t> strikes_left;
    std::size_t remainder = 0;

    std::uint64_t strike_next(const std::uint64_t* word);
  };

  void settle(std::uint64_t* row, WordSpan span, std::size_t tier);
  void strike(std::uint64_t* row, WordSpan span, const Tier& tier) const;
  void settle_words(std::uint64_t* row, WordSpan span);
  const SettledWord& settle_word(std::uint64_t open);

  const Budget& budget_;
  unsigned helpers_;
  std::vector<Tier> tiers_;  // the longest first
  std::vector<ShortSteps> short_steps_;
  std::vector<InnerProgression> progressions_;
  std::uint64_t shortest_lengths_ = 0;
  std::vector<SettledWord> memo_;
};

}  // namespace vecgame
