#include "runtime/solve/choose.hpp"

#include <algorithm>

#include "runtime/solve/by_heaps.hpp"
#include "runtime/solve/by_leap.hpp"
#include "runtime/solve/by_proof.hpp"
#include "runtime/solve/by_search.hpp"
#include "runtime/solve/by_sweep.hpp"

namespace vecgame {
namespace {

using Made = std::shared_ptr<Solver>;

// Below these, making a plan takes about as long as searching.
constexpr std::int64_t least_swept_input = 200;
constexpr std::uint64_t least_swept_positions = 4096;

// Below this, counting is about as quick as a proof that is found, and far quicker than a vain
// search for one.
constexpr std::int64_t least_proved_value = 1 << 20;
// Costs are in positions searched, of which these take about a second and a hundredth of one.
constexpr double slow_sweep = 2e7;
constexpr double quick_sweep = 2e5;

constexpr std::uint64_t small_search = 50'000;

bool is_worth_planning(const Box& box, const MoveIndex& index) {
  return box.ranges()[0].last >= std::max(least_swept_input, 8 * index.greatest_need(0)) ||
         (box.size() >= least_swept_positions && !box.is_inputs());
}

// A sweep computes all the smaller positions too, which is mostly waste if these are few.
bool is_sparse(const Box& box) {
  return box.size() <= static_cast<std::uint64_t>(box.peak()) / 64;
}

// Most wrong claims fail at once, and should not wait for a proof or a long row.
std::uint64_t index_past_small(const Box& box) {
  return std::ranges::max(box.at(0)) < least_swept_input ? least_swept_input : 0;
}

// How many times as long the search takes for a position of this game, with all its moves to try.
double search_slowness(const Game& game) {
  return 1 + static_cast<double>(game.tuples().size()) / 10;
}

class Chooser {
 public:
  Chooser(const Question& question, const MoveIndex& index, bool only_counts)
      : question_(question),
        box_(question.box),
        index_(index),
        only_counts_(only_counts),
        planned_(std::make_shared<SweepSolver>(question, index)) {}

  Lineup line_up() && {
    switch (question_.offset != 0 ? Engine::proof : question_.engine) {
      case Engine::search: add_search(); break;
      case Engine::sweep: add_any_sweep(); break;
      case Engine::proof: add(proof()); break;
      case Engine::leap: add_leaps({0}); break;
      case Engine::automatic: add_all_that_pay(); break;
    }
    if (heaps_) return {std::move(candidates_), [] { return std::string(); }};
    return {std::move(candidates_), [planned = planned_] { return planned->obstacle(); }};
  }

 private:
  void add_all_that_pay() {
    const bool is_large = is_worth_planning(box_, index_);
    plan_rows();
    if (heaps_ && !is_large && is_tiny(*heaps_)) heaps_.reset();
    if (are_heaps_plainly_best()) {
      // A proof can pass over inputs, and a period count whole lines, without a look at each.
      if (heap_cost() >= slow_sweep && (box_.is_inputs() || (only_counts_ && may_repeat())))
        add(proof(), first_slow_index());
      add_heap_sweep(
          heaps_->level_cost / nanoseconds_per_position > quick_sweep ? first_slow_index() : 0);
      return add_search();
    }
    const auto counters =
        try_leaping(question_.game, box_.at(box_.size() - 1), question_.misere, question_.budget);
    // With more counters than a plan takes, leaps are the only quick way.
    const bool leaps_first = counters && counters->size() > max_counters;
    if (leaps_first) add_leaps(*counters);
    add_proof_if_counting_is_slow();
    // Leaps reach a few far positions directly, where a sweep would compute all the nearer ones.
    const bool leaps_early = counters && !leaps_first && is_sparse(box_) && is_large;
    if (leaps_early) add_leaps(*counters);
    if (is_large && may_plan()) {
      // So may the search. It gets a quarter of a sweep's time.
      if (is_sparse(box_)) add_short_search(planned_cost());
      add_planned_sweep();
    } else if (counters && !leaps_first && !is_large) {
      // Small inputs share so much that the search is as quick, unless cheats swamp it.
      add_short_search([] { return 4.0 * small_search; });
    }
    if (counters && !leaps_first && !leaps_early) add_leaps(*counters);
    if (heaps_) {
      // A large table makes the search some four times as slow.
      add_short_search([cost = heap_cost() / search_slowness(question_.game) / 4] { return cost; });
      add_heap_sweep();
    }
    // The search takes what is left, draws included.
    add_search();
  }

  void add_any_sweep() {
    plan_rows();
    if (may_plan()) add_planned_sweep();
    if (heaps_) add_heap_sweep();
  }

  void plan_rows() { heaps_ = plan_heaps(question_.game, box_, !only_counts_, question_.budget); }

  // Only along the inputs can a plan leave out most of what a sweep of the heaps computes.
  bool may_plan() const { return !heaps_ || box_.is_inputs(); }

  std::uint64_t first_slow_index() const { return only_counts_ ? 0 : index_past_small(box_); }

  bool may_repeat() const { return heaps_ && question_.game.dimension() <= 2; }

  double heap_cost() const { return heaps_->cost() / nanoseconds_per_position; }

  // They are, if they beat a search that looked at only a tenth of the positions asked for.
  bool are_heaps_plainly_best() const {
    return heaps_ && heap_cost() <= quick_sweep + search_slowness(question_.game) *
                                                      static_cast<double>(box_.size()) / 10;
  }

  // Null without a plan, or if sweeping the heaps is quicker, or so quick that no plan is sought.
  using Cost = std::function<std::optional<double>()>;
  Cost planned_cost() const {
    if (!heaps_) return [planned = planned_] { return planned->cost(); };
    return [planned = planned_, rival = heap_cost()]() -> std::optional<double> {
      if (rival < slow_sweep / 2 || planned->cost().value_or(rival) >= rival) return std::nullopt;
      return planned->cost();
    };
  }

  std::function<Made()> proof() const {
    std::optional<std::chrono::nanoseconds> patience;
    if (heaps_) patience.emplace(static_cast<std::int64_t>(std::min(heaps_->cost() / 4, 1e17)));
    return [&question = question_, patience] {
      return std::make_shared<ProofSolver>(question, patience);
    };
  }

  void add_proof_if_counting_is_slow() {
    if (!may_repeat() && (box_.peak() < least_proved_value || (heaps_ && heap_cost() < slow_sweep)))
      return;
    const auto if_slow = [proof = proof(), cost = planned_cost(),
                          is_sure = may_repeat() || is_sparse(box_)]() -> Made {
      return is_sure || cost().value_or(slow_sweep) >= slow_sweep ? proof() : nullptr;
    };
    add(if_slow, first_slow_index());
  }

  void add_planned_sweep() {
    add([planned = planned_, cost = planned_cost(), has_rival = heaps_.has_value()] {
      return has_rival && !cost() ? nullptr : planned;
    });
  }

  void add_heap_sweep(std::uint64_t first = 0) {
    add([&question = question_,
         plan = *heaps_] { return std::make_shared<HeapSolver>(question, plan); },
        first);
  }

  void add_leaps(const std::vector<std::size_t>& counters) {
    add([&question = question_, counters] {
      return std::make_shared<LeapSolver>(question, counters);
    });
  }

  void add_short_search(const Cost& rival) {
    add([&question = question_, &index = index_, rival]() -> Made {
      const std::optional<double> cost = rival();
      if (!cost) return nullptr;
      return std::make_shared<ShortSearchSolver>(
          question, index, static_cast<std::uint64_t>(std::min(*cost / 4, 1e18)));
    });
  }

  void add_search() {
    add([&question = question_, &index = index_] {
      return std::make_shared<SearchSolver>(question, index);
    });
  }

  void add(std::function<Made()> make, std::uint64_t first = 0) {
    candidates_.push_back({std::move(make), first});
  }

  static constexpr double nanoseconds_per_position = 1e9 / slow_sweep;

  const Question& question_;
  const Box& box_;
  const MoveIndex& index_;
  bool only_counts_;
  std::shared_ptr<SweepSolver> planned_;
  std::optional<HeapPlan> heaps_;
  std::vector<Candidate> candidates_;
};

}  // namespace

Lineup choose_engines(const Question& question, const MoveIndex& index, bool only_counts) {
  return Chooser(question, index, only_counts).line_up();
}

}  // namespace vecgame
