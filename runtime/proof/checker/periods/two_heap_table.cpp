#include "runtime/proof/checker/periods/two_heap_table.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <limits>

#include "runtime/proof/checker/periods/spelling.hpp"

namespace vecgame {
namespace {

using Cell = TwoHeapTable::Value;

constexpr std::uint64_t overhead_of_a_row = 80;
constexpr std::size_t moves_per_check = 64;

// Adds 1 to each cell that has this value and whose option has it too. The compiler turns a block
// of fixed size into vector instructions.
void rule_out(Cell value, std::span<const Cell> options, Cell* cells) {
  const auto raised = [value](Cell cell, Cell option) {
    return static_cast<Cell>(cell + (((cell ^ value) | (option ^ value)) == 0 ? 1 : 0));
  };
  std::size_t i = 0;
  for (std::array<Cell, 16> block{}; i + block.size() <= options.size(); i += block.size()) {
    for (std::size_t j = 0; j < block.size(); ++j) block[j] = raised(cells[i + j], options[i + j]);
    std::memcpy(cells + i, block.data(), block.size());
  }
  for (; i < options.size(); ++i) cells[i] = raised(cells[i], options[i]);
}

}  // namespace

TwoHeapTable::TwoHeapTable(const Game& game, PeriodMode mode, HeapPair weights,
                           const Budget& budget)
    : mode_(mode), weights_(weights), budget_(budget), memory_(budget) {
  for (const Tuple& tuple : game.tuples()) moves_.push_back({tuple[0], tuple[1]});
  while ((inverse_ * weights.y - 1) % weights.x != 0) ++inverse_;
}

void TwoHeapTable::extend(std::int64_t end) {
  if (end <= levels()) return;
  memory_.require(size_below(end) + static_cast<std::uint64_t>(end) * overhead_of_a_row);
  while (levels() < end) {
    budget_.check();
    rows_.push_back(compute_row(levels()));
    size_ += rows_.back().size();
    const double rounds = mode_ == PeriodMode::values ? 4 : 1;
    budget_.charge(static_cast<double>(moves_.size()) * rounds *
                   (20 + 0.1 * static_cast<double>(rows_.back().size())));
  }
}

// Level l has at most l / (weights.x * weights.y) + 1 positions.
std::uint64_t TwoHeapTable::size_below(std::int64_t end) const {
  return static_cast<std::uint64_t>(end * (end - 1) / 2 / (weights_.x * weights_.y) + end);
}

std::int64_t TwoHeapTable::longest_move() const {
  std::int64_t longest = 1;
  for (const HeapPair move : moves_) longest = std::max(longest, -level_of(move));
  return longest;
}

HeapPair TwoHeapTable::position_at(std::int64_t level, std::int64_t place) const {
  const std::int64_t y = level * inverse_ % weights_.x + place * weights_.x;
  return {(level - weights_.y * y) / weights_.x, y};
}

std::int64_t TwoHeapTable::width(std::int64_t level) const {
  const std::int64_t x = position_at(level, 0).x;
  return x < 0 ? 0 : x / weights_.y + 1;
}

TwoHeapTable::Shifted TwoHeapTable::shifted(std::int64_t level, HeapPair step) const {
  const std::int64_t target = level + level_of(step);
  if (target < 0) return {};
  // The step leads from place p to place p + shift.
  const std::int64_t shift =
      (position_at(level, 0).y + step.y - position_at(target, 0).y) / weights_.x;
  const std::int64_t first = std::max<std::int64_t>(0, -shift);
  const std::int64_t end = std::min<std::int64_t>(width(level), std::ssize(row(target)) - shift);
  if (first >= end) return {};
  return {static_cast<std::size_t>(first),
          row(target).subspan(static_cast<std::size_t>(first + shift),
                              static_cast<std::size_t>(end - first))};
}

// After the round for a value, a cell holds its nim-value or the next value, whichever is less. So
// outcomes take one round.
std::vector<Cell> TwoHeapTable::compute_row(std::int64_t level) const {
  const bool is_misere = mode_ == PeriodMode::misere;
  std::vector<Cell> cells(static_cast<std::size_t>(width(level)), is_misere ? 1 : 0);
  std::vector<Shifted> options;
  for (const HeapPair move : moves_) {
    const Shifted option = shifted(level, move);
    if (option.values.empty()) continue;
    options.push_back(option);
    if (is_misere) std::fill_n(&cells[option.first], option.values.size(), 0);
  }
  for (Cell value = 0; !options.empty(); ++value) {
    if (value == std::numeric_limits<Cell>::max())
      throw OutOfReach("the table of two heaps holds no nim-value above 254");
    for (std::size_t i = 0; i < options.size(); ++i) {
      if (i % moves_per_check == moves_per_check - 1) budget_.check();
      rule_out(value, options[i].values, &cells[options[i].first]);
    }
    if (mode_ != PeriodMode::values || !std::memchr(cells.data(), value + 1, cells.size())) break;
  }
  return cells;
}

std::string TwoHeapTable::spell(std::int64_t level) const {
  const auto value_at = [values = row(level)](std::uint64_t place) {
    return values[static_cast<std::size_t>(place)];
  };
  return spell_values(0, row(level).size(), value_at, digits_per_value(moves_.size(), mode_));
}

}  // namespace vecgame
