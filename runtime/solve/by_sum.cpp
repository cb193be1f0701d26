// The engine for a sum of groups of heaps. It asks the scheduler for the nim-values of each group.
#include <algorithm>
#include <bit>
#include <deque>

#include "runtime/solve/sum.hpp"

namespace vecgame {
namespace {

// For the budget: one position, and each group at the start of a run of them.
constexpr double work_per_summed_position = 1;
constexpr double work_per_summed_run = 60;

// The Walsh-Hadamard transform, under which the counts of a XOR are the products of the counts.
// A divisor of 2 undoes it. No entry is ever larger than the number of positions counted.
void transform_counts(std::vector<std::int64_t>& counts, std::int64_t divisor) {
  for (std::size_t bit = 1; bit < counts.size(); bit *= 2) {
    for (std::size_t high = bit; high < counts.size(); high = (high + 1) | bit) {
      const std::int64_t low = counts[high ^ bit];
      counts[high ^ bit] = (low + counts[high]) / divisor;
      counts[high] = (low - counts[high]) / divisor;
    }
  }
}

// A group whose question is cut off by the end of a turn begins it again in the next.
class SumSolver final : public Solver {
 public:
  using Solver::Solver;

  Stall advance(Stream& stream, std::uint64_t end) override {
    find_groups(groups_, question_, turn_);
    if (stream.sink().only_counts() && question_.box.size() > 1) {
      while (counts_.size() < groups_.size()) {
        const HeapGroup& group = groups_[counts_.size()];
        counts_.push_back(group.ask(question_, turn_, box_of(group), {}).counts);
      }
      stream.count_all(Engine::sum, [&](const Stream::PutCounts& put) { put(count()); });
    } else if (tables_.size() < groups_.size()) {
      while (tables_.size() < groups_.size()) {
        const HeapGroup& group = groups_[tables_.size()];
        tables_.emplace_back(group, question_, turn_, box_of(group));
      }
      // The work can now be foreseen, so the shares are set anew.
      if (question_.box.size() > 1) return {};
    }
    while (stream.is_before(end)) {
      put_run(stream, stream.block_length(end));
      if (stream.is_before(end)) turn_.check();
    }
    return {};
  }

  std::optional<double> work_left(const Stream& stream) const override {
    if (tables_.empty() || tables_.size() < groups_.size()) return std::nullopt;
    const Box& box = question_.box;
    const auto length = static_cast<double>(box.run_from(box.at(0)));
    return static_cast<double>(box.size() - stream.index()) / length * work_of_run(length);
  }

 private:
  Box box_of(const HeapGroup& group) const { return Box(group.part_of(question_.box.ranges())); }

  double work_of_run(double length) const {
    return work_per_summed_run * static_cast<double>(groups_.size()) +
           work_per_summed_position * length;
  }

  // Along a run, only the group that has the box's axis changes its value.
  void put_run(Stream& stream, std::size_t length) {
    turn_.charge(work_of_run(static_cast<double>(length)));
    values_.assign(length, 0);
    NimValue others = 0;
    for (std::size_t i = 0; i < groups_.size(); ++i) {
      const Position part = groups_[i].part_of(stream.position());
      if (std::ranges::binary_search(groups_[i].coordinates, question_.box.axis())) {
        tables_[i].read_run(part, values_);
      } else {
        others ^= tables_[i].at(part);
      }
      if (question_.box.size() == 1 && question_.offset == 0)
        findings_.summands.push_back({groups_[i].coordinates, part, tables_[i].at(part)});
    }
    if (question_.wants_values) {
      for (NimValue& value : values_) value ^= others;
      return stream.put(Engine::sum, values_);
    }
    letters_.resize(length);
    std::ranges::transform(values_, letters_.begin(),
                           [others](NimValue value) { return value == others ? 'L' : 'W'; });
    stream.put(Engine::sum, letters_);
  }

  std::vector<std::uint64_t> count() const {
    const std::uint64_t positions = question_.box.size();
    std::size_t size = 1;
    std::uint64_t repeats = positions;  // for the coordinates that are in no group
    for (std::size_t i = 0; i < groups_.size(); ++i) {
      size = std::max(size, std::bit_ceil(counts_[i].size()));
      repeats /= box_of(groups_[i]).size();
    }
    std::vector<std::int64_t> product(size, static_cast<std::int64_t>(repeats));
    for (const std::vector<std::uint64_t>& counts : counts_) {
      question_.budget.check();
      std::vector<std::int64_t> factor(counts.begin(), counts.end());
      factor.resize(size);
      transform_counts(factor, 1);
      std::ranges::transform(product, factor, product.begin(), std::multiplies{});
    }
    transform_counts(product, 2);
    if (question_.wants_values) return {product.begin(), product.end()};
    const auto losses = static_cast<std::uint64_t>(product[0]);
    return {losses, positions - losses};
  }

  std::vector<HeapGroup> groups_;
  std::deque<GroupTable> tables_;                   // of the first groups
  std::vector<std::vector<std::uint64_t>> counts_;  // or of their values, for a sink that counts
  std::vector<NimValue> values_;
  std::string letters_;
};

}  // namespace

std::unique_ptr<Solver> sum_solver(const Assignment& assignment) {
  return std::make_unique<SumSolver>(assignment);
}

}  // namespace vecgame
