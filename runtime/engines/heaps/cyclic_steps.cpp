#include "runtime/engines/heaps/cyclic_steps.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace vecgame {

CyclicSteps::CyclicSteps(const Layout& layout, const Budget& budget)
    : budget_(budget), is_waiting_(static_cast<std::size_t>(layout.words())) {
  std::set<std::int64_t> readers;
  for (const LaneStep& step : layout.steps()) {
    if (step.drop > 0) continue;
    const std::int64_t words = step.shift >> 6;
    sources_.push_back(shifted_by(step.shift));
    readers.insert({-words, -words - 1});
    if (std::abs(step.shift) < 64)
      (step.shift < 0 ? leftward_ : rightward_).push_back(static_cast<int>(std::abs(step.shift)));
  }
  readers.erase(0);
  readers_.assign(readers.begin(), readers.end());
}

void CyclicSteps::settle(const Rows& rows, WordSpan span) {
  const auto wake = [&](std::int64_t word) {
    const bool is_open =
        span.first <= word && word < span.last && rows.lost[word] != rows.not_won[word];
    if (is_open && std::exchange(is_waiting_[word], 1) == 0) waiting_.push_back(word);
  };
  for (std::int64_t word = span.last; word-- > span.first;) wake(word);
  for (std::size_t work = 0; !waiting_.empty(); work += sources_.size()) {
    if (work > 1 << 16) {
      budget_.check();
      work = 0;
    }
    const std::int64_t word = waiting_.back();
    waiting_.pop_back();
    is_waiting_[word] = 0;
    if (!settle_word(rows, word)) continue;
    for (const std::int64_t reader : readers_) wake(word + reader);
  }
}

// Settles what the other words allow so far, and returns whether that is more than before.
bool CyclicSteps::settle_word(const Rows& rows, std::int64_t word) const {
  const std::uint64_t was_lost = std::exchange(rows.lost[word], 0);
  const std::uint64_t was_not_won = std::exchange(rows.not_won[word], 0);
  const std::uint64_t may_lose = rows.may_lose[word] & ~with_step_into(rows.not_won + word);
  std::uint64_t not_won = was_not_won & ~with_step_into(rows.lost + word);
  std::uint64_t lost = was_lost;
  for (std::uint64_t known = ~lost; lost != known;) {
    known = lost;
    not_won &= ~with_step_within(lost);
    lost |= may_lose & not_won & ~with_step_within(not_won);
  }
  rows.lost[word] = lost;
  rows.not_won[word] = not_won;
  return lost != was_lost || not_won != was_not_won;
}

// The lanes of a word from which a step leads to a set bit of its row.
inline std::uint64_t CyclicSteps::with_step_into(const std::uint64_t* word) const {
  std::uint64_t lanes = 0;
  for (const ShiftedRow& source : sources_) lanes |= word_at(word, source);
  return lanes;
}

inline std::uint64_t CyclicSteps::with_step_within(std::uint64_t word) const {
  std::uint64_t lanes = 0;
  for (const int length : rightward_) lanes |= word >> length;
  for (const int length : leftward_) lanes |= word << length;
  return lanes;
}

}  // namespace vecgame
