// The sweep for games in which no tuple raises some positive weights.
#include <algorithm>
#include <optional>
#include <type_traits>

#include "runtime/base/parallel.hpp"
#include "runtime/engines/heaps/heap_sweep.hpp"
#include "runtime/solve/lineup.hpp"
#include "runtime/solve/solver.hpp"

namespace vecgame {
namespace {

// Nim-values take a row of bits for each value, and this many are usual.
constexpr double usual_value_rows = 8;

// A stage of the sweep cannot be left half done. So it works within the question's own budget, and
// starts only what its turn can afford.
class HeapSolver final : public Solver {
 public:
  using Solver::Solver;

  Stall advance(Stream& stream, std::uint64_t end) override {
    if (!plan_) {
      // Nim-values need play to end, and so does a player who only looks for a move to a loss.
      const bool must_end = question_.wants_values || findings_.needs_table;
      plan_ = plan_heaps(question_.game, question_.box, !stream.sink().only_counts(),
                         question_.budget, must_end ? Slope::falls : Slope::never_rises);
      findings_.sweeps_heaps = plan_.has_value();
    }
    // A tiny box is searched in a millisecond, and only the search obeys a limit on positions.
    const bool may_leave = question_.engine == Engine::automatic && !findings_.needs_table;
    if (!plan_ || (may_leave && is_small(question_.box) && is_tiny(*plan_)))
      return {
          obstacle_of(Limit::sweep,
                      question_.wants_values
                          ? "it needs positive weights that every tuple lowers, and rows that fit"
                          : "it needs positive weights that no tuple raises, and rows that fit"),
          true};
    needs_numbers_ =
        needs_numbers_ || (question_.wants_values && !BitRows::suits_values(plan_->layout));
    try {
      if (!needs_numbers_) sweep(bits_, stream, end);
    } catch (const OutOfReach& reach) {
      if (!question_.wants_values || reach.obstacle().limit != Limit::memory) throw;
      bits_.reset();
      needs_numbers_ = true;
    }
    if (needs_numbers_) sweep(numbers_, stream, end);
    return {};
  }

  std::optional<double> work_left(const Stream& /*stream*/) const override {
    return plan_ ? std::optional(work_until(plan_->layout.levels().last)) : std::nullopt;
  }

 private:
  template <class Rows>
  void sweep(std::optional<HeapSweep<Rows>>& rows, Stream& stream, std::uint64_t end) {
    const Layout& layout = plan_->layout;
    const bool only_counts = stream.sink().only_counts();
    for (std::vector<NimValue> values; stream.is_before(end);) {
      pay_until(layout.keeps_order() && !only_counts ? layout.level_of(stream.position())
                                                     : layout.levels().last);
      if (!rows)
        rows.emplace(*plan_, question_.mode(), question_.budget, thread_count(question_.threads));
      if (only_counts) {
        return stream.count_all(Engine::sweep, [&](const Stream::PutCounts& put) {
          while (const auto counts = rows->count_stage()) put(*counts);
        });
      }
      auto cells = rows->cells_from(stream.index());
      cells = cells.first(std::min(cells.size(), stream.block_length(end)));
      if constexpr (std::is_same_v<Rows, BitRows>) {
        if (!question_.wants_values) {
          stream.put(Engine::sweep, std::string_view(cells.data(), cells.size()));
          continue;
        }
      }
      values.resize(cells.size());
      for (std::size_t i = 0; i < cells.size(); ++i)
        values[i] = static_cast<std::make_unsigned_t<typename Rows::Cell>>(cells[i]);
      stream.put(Engine::sweep, values);
    }
  }

  double work_until(std::int64_t level) const {
    const auto moves = static_cast<double>(question_.game.tuples().size());
    const double rows = question_.wants_values ? std::min(moves + 1, usual_value_rows) : 1;
    return std::max(0.0, plan_->level_cost * rows * static_cast<double>(level + 1) - paid_);
  }

  void pay_until(std::int64_t level) {
    const double work = work_until(level);
    question_.budget.check();
    if (!turn_.can_afford(work)) throw OutOfReach(Limit::time);
    turn_.charge(work);
    paid_ += work;
  }

  std::optional<HeapPlan> plan_;
  double paid_ = 0;
  bool needs_numbers_ = false;
  std::optional<HeapSweep<BitRows>> bits_;
  std::optional<HeapSweep<NumberRows>> numbers_;  // for nim-values too large for rows of bits
};

}  // namespace

std::unique_ptr<Solver> heap_solver(const Assignment& assignment) {
  return std::make_unique<HeapSolver>(assignment);
}

}  // namespace vecgame
