#include "runtime/engines/honest/dense_table.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <optional>
#include <utility>

namespace vecgame {
namespace {

constexpr double work_per_link = 0.9;
constexpr double work_per_cell = 1.2;
constexpr double work_per_row_link = 5;
// A row is filled in one piece, so this keeps the budget in sight.
constexpr double most_work_per_row = 1e8;
// Keeps the shifts far from overflow.
constexpr std::int64_t max_table_change = std::int64_t{1} << 32;

// The least heights from 0 up such that height[from] >= height[to] + gain(from, exit) for each exit
// that has a gain. Null if there are none, since some cycle gains.
std::optional<std::map<Control, std::int64_t>> least_heights(const RestatedGame& restated,
                                                             const auto& gain,
                                                             const Budget& budget) {
  std::map<Control, std::int64_t> heights;
  for (std::size_t round = 0; round <= restated.codes.size(); ++round) {
    budget.charge(50.0 * static_cast<double>(restated.original_moves.size()));
    budget.check();
    bool has_risen = false;
    for (auto code = restated.codes.rbegin(); code != restated.codes.rend(); ++code) {
      for (const Exit& exit : restated.honest->exits(code->first)) {
        const std::optional<std::int64_t> gained = gain(code->first, exit);
        if (!gained || heights[code->first] >= heights[exit.target] + *gained) continue;
        heights[code->first] = heights[exit.target] + *gained;
        has_risen = true;
      }
    }
    if (!has_risen) return heights;
  }
  return std::nullopt;
}

}  // namespace

std::unique_ptr<DenseTable> DenseTable::make(const RestatedGame& restated, const Budget& budget) {
  std::unique_ptr<DenseTable> table(new DenseTable(budget));
  return table->lay_out(restated) ? std::move(table) : nullptr;
}

bool DenseTable::lay_out(const RestatedGame& restated) {
  const std::size_t width = width_ = restated.honest->counters().size();
  for (const Tuple& tuple : restated.game.tuples()) {
    if (std::ranges::max(tuple) > max_table_change || std::ranges::min(tuple) < -max_table_change)
      return false;
  }
  std::map<Control, Tuple> shifts;
  for (std::size_t counter = 0; counter < width; ++counter) {
    const auto change = [&](Control /*from*/, const Exit& exit) {
      const auto found = std::ranges::find(exit.changes, counter, &Change::index);
      return found != exit.changes.end() ? found->amount : 0;
    };
    auto heights = least_heights(restated, change, budget_);
    if (!heights) return false;
    for (const auto& code : restated.codes) shifts[code.first].push_back((*heights)[code.first]);
  }
  const auto fall_of = [&](Control from, const Exit& exit) {
    Tuple fall = shifts[from];
    std::ranges::transform(fall, shifts[exit.target], fall.begin(), std::minus{});
    for (const auto [counter, amount] : exit.changes) fall[counter] -= amount;
    return fall;
  };
  auto depths = least_heights(
      restated,
      [&](Control from, const Exit& exit) {
        return std::ranges::max(fall_of(from, exit)) == 0 ? std::optional<std::int64_t>(1)
                                                          : std::nullopt;
      },
      budget_);
  if (!depths) return false;

  std::vector<Control> order;
  margin_.resize(width);
  for (const auto& code : restated.codes) {
    order.push_back(code.first);
    for (const Exit& exit : restated.honest->exits(code.first))
      std::ranges::transform(margin_, fall_of(code.first, exit), margin_.begin(), std::ranges::max);
  }
  std::ranges::stable_sort(order, {}, [&](Control control) { return (*depths)[control]; });
  std::map<Control, std::int64_t> numbers;
  for (const Control control : order) numbers.emplace(control, numbers.size());
  start_ = numbers[restated.start];
  top_ = shifts[restated.start];
  for (std::size_t i = 0; i < width; ++i) top_[i] += restated.ranges[i].last;

  // With one counter, a row is one position.
  top_.resize(std::max<std::size_t>(width, 2));
  margin_.resize(top_.size());
  strides_.resize(top_.size());
  auto cells = static_cast<double>(order.size());
  rows_left_ = 1;
  for (std::size_t i = top_.size(); i-- > 0;) {
    strides_[i] = static_cast<std::int64_t>(cells);
    cells *= static_cast<double>(margin_[i] + 1 + (i > 0 ? top_[i] : 0));
    if (cells > static_cast<double>(memory_.ceiling()) / 2) return false;
    if (i + 1 < top_.size()) rows_left_ *= static_cast<double>(top_[i] + 1);
  }
  const auto links = static_cast<double>(restated.original_moves.size());
  const auto nodes = static_cast<double>(order.size());
  work_per_row_ =
      static_cast<double>(top_.back() + 1) * (work_per_link * links + work_per_cell * nodes) +
      work_per_row_link * (links + nodes) + 100;
  for (const Control control : order) {
    Node& node = nodes_.emplace_back(Node{shifts[control]});
    node.shift.resize(top_.size());
    for (const Exit& exit : restated.honest->exits(control)) {
      Tuple fall = fall_of(control, exit);
      const std::int64_t slabs = std::exchange(fall[0], 0);
      node.links.push_back(
          {slabs, numbers[exit.target] - std::inner_product(fall.begin(), fall.end(),
                                                            strides_.begin(), std::int64_t{0})});
    }
  }
  next_row_.resize(top_.size());
  return work_per_row_ <= most_work_per_row;
}

std::uint8_t* DenseTable::slab(std::int64_t first_counter) {
  return &lost_[static_cast<std::size_t>((first_counter + margin_[0] + 1) % (margin_[0] + 1) *
                                         strides_[0])];
}

// The first of the position's cells, within its slab.
std::int64_t DenseTable::cell_of(const Tuple& filed) const {
  std::int64_t cell = 0;
  for (std::size_t i = 1; i < filed.size(); ++i) cell += (filed[i] + margin_[i]) * strides_[i];
  return cell;
}

// A cell whose counters would be negative is never lost, so a move there does not count.
void DenseTable::fill_row() {
  struct Task {
    std::int64_t
        first;  // the least value of the last number at which the counters are not negative
    std::size_t links;
  };
  const std::int64_t cell = cell_of(next_row_);
  std::vector<Task> tasks;
  std::vector<const std::uint8_t*> sources;
  for (const Node& node : nodes_) {
    const bool is_inside =
        std::equal(node.shift.begin(), node.shift.end() - 1, next_row_.begin(), std::less_equal{});
    tasks.push_back({is_inside ? node.shift.back() : top_.back() + 1, node.links.size()});
    for (const auto [slabs, cells] : node.links)
      sources.push_back(slab(next_row_[0] - slabs) + (cell + cells));
  }
  std::uint8_t* out = slab(next_row_[0]) + cell;
  for (std::int64_t last = 0, end = top_.back() + 1, stride = strides_.back(); last < end; ++last) {
    const std::uint8_t* const* source = sources.data();
    for (const auto [first, links] : tasks) {
      std::uint8_t can_win = last < first ? 1 : 0;
      for (std::size_t i = 0; i < links; ++i) can_win |= (*source++)[last * stride];
      *out++ = can_win ^ 1U;
    }
  }
  std::size_t i = next_row_.size() - 2;
  while (++next_row_[i] > top_[i] && i > 0) next_row_[i--] = 0;
  --rows_left_;
}

bool DenseTable::is_won(const Position& start) {
  if (lost_.empty()) {
    const auto bytes = static_cast<std::size_t>((margin_[0] + 1) * strides_[0]);
    memory_.require(bytes);
    lost_.resize(bytes);
  }
  Tuple filed = nodes_[start_].shift;
  for (std::size_t i = 0; i < width_; ++i) filed[i] += start[i];
  while (!std::lexicographical_compare(filed.begin(), filed.end() - 1, next_row_.begin(),
                                       next_row_.end() - 1)) {
    budget_.check();
    budget_.charge(work_per_row_);
    fill_row();
  }
  return slab(filed[0])[cell_of(filed) + static_cast<std::int64_t>(start_)] == 0;
}

double DenseTable::work_left() const {
  return rows_left_ * work_per_row_;
}

}  // namespace vecgame
