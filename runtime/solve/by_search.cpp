#include "runtime/solve/by_search.hpp"

#include <algorithm>
#include <memory>

#include "runtime/base/parallel.hpp"
#include "runtime/engines/search/value_search.hpp"
#include "runtime/solve/spread.hpp"

namespace vecgame {
namespace {

// Whether inputs share work is judged over this many positions.
constexpr std::uint64_t trial_work = 1 << 18;
// Below this many positions an input, a thread's own table would cost more than it saves.
constexpr std::uint64_t least_spread_work = 256;
constexpr std::uint64_t least_patience = 1 << 20;

// Searches for nim-values.
class ValueSolver final : public Solver {
 public:
  using Solver::Solver;

  Stall advance(Stream& stream, std::uint64_t end) override {
    if (!value_at_ || unfinished_.value_or(stream.index()) != stream.index())
      value_at_ = value_search(question_.game, turn_, question_.by_rules);
    while (stream.is_before(end)) {
      turn_.check();
      unfinished_ = stream.index();
      const NimValue value = value_at_(stream.position());
      unfinished_.reset();
      stream.put(Engine::search, std::span(&value, 1));
    }
    return {};
  }

 private:
  std::function<NimValue(const Position&)> value_at_;
  std::optional<std::uint64_t> unfinished_;  // the index at which the latest turn ended
};

}  // namespace

void SearchSolver::restart() {
  search_.emplace(index_, turn_, question_.misere);
  solved_ = {};
  before_trial_ = {};
}

Stall SearchSolver::advance(Stream& stream, std::uint64_t end) {
  while (stream.is_before(end)) {
    const Outcome outcome = solve_next(stream);
    if (!keeps_all_ && turn_.expired() == Limit::none) search_->age();
    if (outcome == Outcome::undecided) return {obstacle_of(search_->limit())};
    stream.put(Engine::search, outcome);
    if (!stream.is_before(end) || !would_threads_pay()) continue;
    has_spread_ = true;
    restart();
    spread(stream, end, Engine::search, thread_count(question_.threads), turn_,
           [&](const Budget& share) {
             return [search = std::make_shared<Search>(index_, share, question_.misere)](
                        const Position& position) {
               const Outcome found = search->solve(position);
               search->age();
               return found;
             };
           });
    // If only the turn is over, the next may spread again.
    if (stream.is_before(end) && turn_.expired() != Limit::none) has_spread_ = false;
  }
  return {};
}

// Ageing can drop the known losses that steered the search past a huge branch. So if one input
// costs twice as much as all before it, the search starts again and keeps everything. In the same
// time, that takes the two record games 4 and 10 times as far.
Outcome SearchSolver::solve_next(const Stream& stream) {
  const auto here = static_cast<std::int64_t>(stream.index());
  if (solved_.last != here + 1) {
    solved_ = {solved_.last == here ? solved_.first : here, here + 1};
    work_before_input_ = search_->work().positions;
    patience_ = keeps_all_ ? patience_ : std::max(least_patience, 2 * work_before_input_);
  }
  if (search_->has_dropped() && patience_ < question_.budget.max_positions()) {
    const std::uint64_t spent = search_->work().positions - work_before_input_;
    const Outcome outcome =
        search_->solve(stream.position(), patience_ - std::min(patience_, spent));
    if (outcome != Outcome::undecided || search_->limit() != Limit::positions) return outcome;
    keeps_all_ = true;
    unrepeated_ = {solved_.first, here};
    restart();
  }
  for (; unrepeated_.first < unrepeated_.last; ++unrepeated_.first) {
    search_->solve(stream.box().at(unrepeated_.first), patience_);
    turn_.check();
  }
  return search_->solve(stream.position());
}

// They do if the inputs are costly and their lines of play seldom meet, so that separate tables
// lose little. What fits a position limit depends on what the table holds, so such a search keeps
// to one.
bool SearchSolver::would_threads_pay() {
  if (has_spread_ || question_.budget.counts_positions()) return false;
  ++trial_inputs_;
  const Work work = search_->work();
  const std::uint64_t positions = work.positions - before_trial_.positions;
  if (positions < trial_work) return false;
  const bool would_pay =
      !work.has_shared_since(before_trial_) && positions > least_spread_work * trial_inputs_;
  before_trial_ = work;
  trial_inputs_ = 0;
  return would_pay && thread_count(question_.threads) > 1;
}

std::unique_ptr<Solver> search_solver(const Assignment& assignment) {
  if (assignment.question.wants_values) return std::make_unique<ValueSolver>(assignment);
  return std::make_unique<SearchSolver>(assignment);
}

}  // namespace vecgame
