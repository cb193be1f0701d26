#include "runtime/engines/heaps/value_lines.hpp"

#include <algorithm>
#include <bit>

#include "runtime/base/big_int.hpp"

namespace vecgame {

std::size_t ValueSet::insert(std::uint32_t value, bool counts) {
  const auto bytes = [&] { return 8 * bits_.capacity() + 4 * counts_.capacity(); };
  const std::size_t before = bytes();
  if (value / 64 >= bits_.size()) {
    bits_.resize(value / 64 + 1);
    if (counts) counts_.resize(64 * bits_.size());
  }
  if (counts) ++counts_[value];
  bits_[value / 64] |= std::uint64_t{1} << value % 64;
  while (const int run = std::countr_one(word(least_missing_ / 64) >> least_missing_ % 64))
    least_missing_ += run;
  return bytes() - before;
}

// Lanes outside the cone of play hold anything, so they may erase what they never inserted.
void ValueSet::erase(std::uint32_t value) {
  if (value >= counts_.size() || counts_[value] == 0) return;
  if (--counts_[value] > 0) return;
  bits_[value / 64] &= ~(std::uint64_t{1} << value % 64);
  least_missing_ = std::min(least_missing_, value);
}

void ValueSet::clear() {
  bits_.clear();
  counts_.clear();
  least_missing_ = 1;
}

std::uint32_t least_in_none(const std::vector<const ValueSet*>& sets, std::uint32_t value) {
  for (const ValueSet* set : sets) value = std::max(value, set->least_missing());
  std::uint64_t taken = (std::uint64_t{1} << value % 64) - 1;
  for (std::uint32_t index = value / 64;; ++index, taken = 0) {
    for (const ValueSet* set : sets) taken |= set->word(index);
    if (~taken != 0) return 64 * index + std::countr_one(taken);
  }
}

// A step that drops d levels has d lines through each lane. In folded rows, a line is a remainder
// of the heap.
ValueLines::ValueLines(const Layout& layout, const LaneProgression& progression,
                       const Budget& budget)
    : progression_(progression),
      lanes_(64 * layout.words()),
      lines_per_level_(progression.step.drop > 0 ? lanes_ : -progression.step.shift),
      memory_(budget) {
  const double lines = static_cast<double>(std::max<std::int64_t>(progression.step.drop, 1)) *
                       static_cast<double>(lines_per_level_);
  bytes_ = static_cast<std::uint64_t>(std::min(lines * sizeof(ValueSet), 1e19));
  memory_.require(bytes_);
  lines_.resize(static_cast<std::size_t>(lines));
}

void ValueLines::begin_level(std::int64_t level) {
  const LaneStep& step = progression_.step;
  const WideInteger moved =
      step.drop > 0 ? WideInteger(level / step.drop) * step.shift : WideInteger(level) * lanes_;
  rotation_ =
      (static_cast<std::int64_t>(moved % lines_per_level_) + lines_per_level_) % lines_per_level_;
  first_line_ = step.drop > 0 ? level % step.drop * lines_per_level_ : 0;
}

const ValueSet& ValueLines::advance(std::int64_t lane, Reads reads) {
  ValueSet& line = lines_[first_line_ + (lane + rotation_) % lines_per_level_];
  if (reads.by_step == 0) line.clear();
  if (reads.by_first != 0) {
    if (const std::size_t more = line.insert(reads.by_first, !progression_.is_open); more > 0)
      memory_.require(bytes_ += more);
  }
  if (reads.past_last != 0) line.erase(reads.past_last);
  return line;
}

}  // namespace vecgame
