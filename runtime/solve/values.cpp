#include "runtime/solve/values.hpp"

#include <algorithm>
#include <functional>
#include <new>
#include <numeric>
#include <type_traits>

#include "runtime/base/parallel.hpp"
#include "runtime/engines/heaps/heap_sweep.hpp"
#include "runtime/solve/by_proof.hpp"
#include "runtime/solve/solve.hpp"

namespace vecgame {
namespace {

constexpr std::size_t values_per_block = 1 << 14;
// In nanoseconds: a sweep that is slow enough to try something else first, and what the search
// takes for each move.
constexpr double slow_value_sweep = 5e8;
constexpr double searched_move = 50;
constexpr double usual_planes = 8;
constexpr std::int64_t least_far_heap = 1 << 20;

// Each engine goes on from where the one before it stopped.
class ValueRelay {
 public:
  ValueRelay(const Question& question, const ValueSink& sink, std::vector<std::uint64_t>& counts)
      : question_(question), box_(question.box), sink_(sink), counts_(counts) {}

  Effort run() && {
    switch (question_.offset != 0 ? Engine::proof : question_.engine) {
      case Engine::search: attempt(Engine::search, [&] { search(max_entry); }); break;
      case Engine::proof: attempt(Engine::proof, [&] { read_period(); }); break;
      case Engine::sweep: try_sweep(plan()); break;
      case Engine::automatic: try_all_that_pay(); break;
      case Engine::leap:
        throw Error(
            "the leap finds no nim-values, since it follows only the moves that do not lose");
    }
    add_counts(held_counts_, counts_);
    return {engine_, obstacle_.limit, "", obstacle_.text};
  }

 private:
  std::optional<HeapPlan> plan() const {
    return plan_heaps(question_.game, box_, sink_ != nullptr, question_.budget);
  }

  void try_all_that_pay() {
    const std::optional<HeapPlan> heaps = plan();
    const auto moves = static_cast<double>(question_.game.tuples().size());
    const auto size = static_cast<double>(box_.size());
    const double cost = heaps ? heaps->cost() * std::min(moves + 1, usual_planes) : 0;
    // A period is read at about a nanosecond a position, but counted a line at a time.
    const bool is_slow =
        heaps ? cost > slow_value_sweep + (!sink_ ? 0 : size) : box_.peak() > least_far_heap;
    if (is_slow && question_.game.dimension() <= 2)
      attempt(Engine::proof, [&] { read_period(heaps ? std::optional(cost / 4) : std::nullopt); });
    if (heaps && !is_tiny(*heaps)) {
      // The search may reach a few far positions directly. It gets a quarter of the sweep's time.
      if (const double reached = cost / 4 / searched_move / moves; reached > 100 * size)
        attempt(Engine::search, [&] { search(static_cast<std::uint64_t>(reached)); });
      try_sweep(heaps);
    }
    attempt(Engine::search, [&] { search(max_entry); });
  }

  void try_sweep(const std::optional<HeapPlan>& heaps) {
    attempt(Engine::sweep, [&] {
      if (heaps) return sweep<BitRows>(*heaps);
      const std::string need =
          "it needs positive weights that every tuple lowers, and rows that fit";
      throw OutOfReach(obstacle_of(Limit::sweep, need).text, Limit::sweep);
    });
    if (heaps) attempt(Engine::sweep, [&] { sweep<NumberRows>(*heaps); });
  }

  void attempt(Engine engine, const std::function<void()>& work) {
    if (is_over_) return;
    const std::uint64_t first = index_;
    obstacle_ = {};
    try {
      question_.budget.check();
      work();
    } catch (const OutOfReach& reach) {
      obstacle_ = reach.obstacle();
    } catch (const std::bad_alloc&) {
      obstacle_ = obstacle_of(Limit::memory);
    }
    if (index_ - first >= most_answered_) {
      most_answered_ = index_ - first;
      engine_ = engine;
    }
    is_over_ =
        is_over_ || obstacle_.limit == Limit::none || question_.budget.expired() != Limit::none;
  }

  bool is_open() const { return !is_over_ && index_ < box_.size(); }

  // The sink's limit ends all the work.
  void put(std::span<const NimValue> values) {
    held_counts_.clear();
    is_over_ = true;
    for (const NimValue value : values) {
      if (value >= counts_.size()) counts_.resize(std::size_t{value} + 1);
      ++counts_[value];
    }
    is_over_ = sink_ && !sink_(values);
    index_ += values.size();
    if (question_.progress) question_.progress(index_, box_.size());
  }

  void read_period(std::optional<double> patience = std::nullopt) {
    Question seeking = question_;
    if (patience) {
      seeking.budget = seeking.budget.with_at_most_time(
          std::chrono::nanoseconds(static_cast<std::int64_t>(std::min(*patience, 1e17))));
    }
    const Period found = seek_period(seeking, PeriodMode::values);
    if (!found.table)
      throw OutOfReach(found.reason, found.limit != Limit::none ? found.limit : Limit::proof);
    if (!sink_) {
      return count_all([&](const auto& take) {
        count_by_period(*found.table, question_, question_.budget, take);
      });
    }
    for (std::vector<NimValue> values; is_open(); put(values)) {
      question_.budget.check();
      const Position position = box_.at(index_);
      values.resize(static_cast<std::size_t>(
          std::min<std::uint64_t>(box_.run_from(position), values_per_block)));
      found.table->read_run(position_like(*found.table, question_, position), box_.axis(), values);
    }
  }

  void search(std::uint64_t allowance) {
    const auto value_at =
        value_search(question_.game, question_.budget.with_at_most_positions(allowance));
    for (Position position = box_.at(index_); is_open(); box_.advance(position)) {
      const NimValue value = value_at(position);
      put({&value, 1});
    }
  }

  template <class Rows>
  void sweep(const HeapPlan& plan) {
    HeapSweep<Rows> sweep(plan, PeriodMode::values, question_.budget,
                          thread_count(question_.threads));
    if (!sink_ && index_ == 0) {
      return count_all([&](const auto& take) {
        while (const auto counts = sweep.count_stage()) take(*counts);
      });
    }
    for (std::vector<NimValue> values; is_open(); put(values)) {
      question_.budget.check();
      const auto cells = sweep.cells_from(index_);
      values.resize(std::min(cells.size(), values_per_block));
      for (std::size_t i = 0; i < values.size(); ++i)
        values[i] = static_cast<std::make_unsigned_t<typename Rows::Cell>>(cells[i]);
    }
  }

  // The counts are held back, since an engine that takes over must begin again.
  void count_all(const auto& count) {
    std::uint64_t counted = 0;
    held_counts_.clear();
    count([&](const std::vector<std::uint64_t>& counts) {
      held_counts_.resize(std::max(held_counts_.size(), counts.size()));
      for (std::size_t value = 0; value < counts.size(); ++value) {
        held_counts_[value] += counts[value];
        counted += counts[value];
      }
      while (!held_counts_.empty() && held_counts_.back() == 0) held_counts_.pop_back();
      if (question_.progress) question_.progress(counted, box_.size());
    });
    index_ = counted;
  }

  const Question& question_;
  const Box& box_;
  const ValueSink& sink_;
  std::vector<std::uint64_t>& counts_;
  std::uint64_t index_ = 0;
  bool is_over_ = false;
  std::vector<std::uint64_t> held_counts_;
  std::uint64_t most_answered_ = 0;
  Engine engine_ = Engine::search;
  Obstacle obstacle_;
};

}  // namespace

// Where a program's first register is 0, play begins in its start state. For the other positions
// that keeps the outcome but not the nim-value, so they are asked for apart, as they were named.
Totals nim_values(const Question& question, const ValueSink& sink) {
  if (question.misere) throw Error("nim-values are for normal play, not misere");
  refuse_endless_tuples(question.game);
  std::vector<std::vector<Range>> parts{question.box.ranges()};
  if (question.named && parts[0][0].last > 0) {
    parts[0][0].last = 0;
    parts.emplace_back(question.named->ranges())[0].first = 1;
  }
  Totals totals{.undecided = question.box.size()};
  for (const std::vector<Range>& ranges : parts) {
    Question part = question;
    part.box = Box(ranges);
    const std::uint64_t before = question.box.size() - totals.undecided;
    if (question.progress) {
      part.progress = [&](std::uint64_t done, std::uint64_t /*total*/) {
        question.progress(before + done, question.box.size());
      };
    }
    totals.effort = ValueRelay(part, sink, totals.counts).run();
    totals.undecided =
        question.box.size() - std::reduce(totals.counts.begin(), totals.counts.end());
    if (question.box.size() - totals.undecided < before + part.box.size()) break;
  }
  return totals;
}

NimValues nim_values(const Game& game, const std::vector<Range>& ranges,
                     const SolveOptions& options) {
  const Question question = question_of(game, ranges, options);
  check_solved_count(question.box.size());
  NimValues found;
  found.effort = nim_values(question, [&](std::span<const NimValue> more) {
                   found.values.insert(found.values.end(), more.begin(), more.end());
                   return true;
                 }).effort;
  return found;
}

NimValues nim_values(const Game& game, Range inputs, const SolveOptions& options) {
  return nim_values(game, input_ranges(game, inputs), options);
}

}  // namespace vecgame
