#include "runtime/proof/checker/periods/one_heap_table.hpp"

#include <algorithm>

#include "runtime/proof/checker/periods/spelling.hpp"

namespace vecgame {
namespace {

constexpr std::size_t heaps_per_check = 256;

}  // namespace

OneHeapTable::OneHeapTable(const Game& game, PeriodMode mode, const Budget& budget)
    : mode_(mode), budget_(budget), memory_(budget) {
  for (const Tuple& tuple : game.tuples()) takes_.push_back(-tuple[0]);
  std::ranges::sort(takes_);
}

void OneHeapTable::extend(std::uint64_t end) {
  const std::size_t first = values_.size();
  if (end <= first) return;
  budget_.check();
  memory_.require((first + end) * sizeof(Value));  // while the old values are copied
  values_.reserve(static_cast<std::size_t>(end));
  values_.resize(static_cast<std::size_t>(end));
  memory_.record(end * sizeof(Value));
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
void OneHeapTable::push_outcomes(std::size_t first) {
  const std::span<Value> wins = values_;
  const auto start = static_cast<std::size_t>(first - std::min<std::uint64_t>(first, window()));
  for (std::size_t heap = start; heap < wins.size(); ++heap) {
    if (heap % heaps_per_check == 0) check_budget();
    if (mode_ == PeriodMode::misere && (takes_.empty() || heap < takes_[0])) wins[heap] = 1;
    if (wins[heap] != 0) continue;
    for (const std::uint64_t take : takes_) {
      if (take >= wins.size() - heap) break;
      wins[heap + static_cast<std::size_t>(take)] = 1;
    }
  }
}

void OneHeapTable::pull_values(std::size_t first) {
  // For each value, one more than the latest heap that had a move to it.
  std::vector<std::size_t> seen(takes_.size() + 1);
  for (std::size_t heap = first; heap < values_.size(); ++heap) {
    if (heap % heaps_per_check == 0) check_budget();
    for (const std::uint64_t take : takes_) {
      if (take > heap) break;
      seen[values_[heap - static_cast<std::size_t>(take)]] = heap + 1;
    }
    Value value = 0;
    while (seen[value] == heap + 1) ++value;
    values_[heap] = value;
  }
}

std::string OneHeapTable::spell(std::size_t first) const {
  return spell_values(values().subspan(first, static_cast<std::size_t>(window())),
                      digits_per_value(takes_.size(), mode_));
}

}  // namespace vecgame
