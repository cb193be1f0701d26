#include "runtime/proof/checker/periods/one_heap_table.hpp"

#include <algorithm>
#include <bit>

#include "runtime/proof/checker/periods/spelling.hpp"

namespace vecgame {
namespace {

constexpr std::size_t heaps_per_check = 256;

}  // namespace

OneHeapTable::OneHeapTable(const Game& game, PeriodMode mode, const Budget& budget)
    : mode_(mode),
      budget_(budget),
      memory_(budget),
      width_(mode == PeriodMode::values
                 ? std::bit_ceil<std::uint64_t>(std::bit_width(game.tuples().size()))
                 : 1),
      mask_(static_cast<Value>((std::uint64_t{1} << width_) - 1)) {
  for (const Tuple& tuple : game.tuples()) takes_.push_back(-tuple[0]);
  std::ranges::sort(takes_);
}

void OneHeapTable::extend(std::uint64_t end) {
  const std::uint64_t first = size_;
  if (end <= first) return;
  budget_.check();
  const std::uint64_t words = end / (64 / width_) + 1;
  memory_.require(8 * std::min<std::uint64_t>(words_.size() + words,
                                              max_entry));  // while the old values are copied
  words_.reserve(static_cast<std::size_t>(words));
  words_.resize(static_cast<std::size_t>(words));
  memory_.record(8 * words);
  size_ = end;
  if (mode_ == PeriodMode::values) {
    pull_values(first);
  } else {
    push_outcomes(first);
  }
}

// Most heaps are won, and for outcomes those cost nothing.
void OneHeapTable::check_budget() const {
  const double moves = static_cast<double>(takes_.size()) * (mode_ == PeriodMode::values ? 1 : 0.1);
  budget_.charge(static_cast<double>(heaps_per_check) * (5 + moves));
  budget_.check();
}

// A heap is lost unless a smaller lost heap has marked it, so won heaps cost nothing.
void OneHeapTable::push_outcomes(std::uint64_t first) {
  for (std::uint64_t heap = first - std::min(first, window()); heap < size_; ++heap) {
    if (heap % heaps_per_check == 0) check_budget();
    if (mode_ == PeriodMode::misere && (takes_.empty() || heap < takes_[0])) set(heap, 1);
    if ((*this)[heap] != 0) continue;
    for (const std::uint64_t take : takes_) {
      if (take >= size_ - heap) break;
      set(heap + take, 1);
    }
  }
}

void OneHeapTable::pull_values(std::uint64_t first) {
  // For each value, one more than the latest heap that had a move to it.
  std::vector<std::uint64_t> seen(takes_.size() + 1);
  for (std::uint64_t heap = first; heap < size_; ++heap) {
    if (heap % heaps_per_check == 0) check_budget();
    for (const std::uint64_t take : takes_) {
      if (take > heap) break;
      seen[(*this)[heap - take]] = heap + 1;
    }
    Value value = 0;
    while (seen[value] == heap + 1) ++value;
    set(heap, value);
  }
}

std::string OneHeapTable::spell(std::uint64_t first) const {
  const auto value_at = [this](std::uint64_t heap) { return (*this)[heap]; };
  return spell_values(first, first + window(), value_at, digits_per_value(takes_.size(), mode_));
}

}  // namespace vecgame
