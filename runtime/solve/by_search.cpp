#include "runtime/solve/by_search.hpp"

#include <algorithm>
#include <memory>

#include "runtime/base/parallel.hpp"
#include "runtime/solve/spread.hpp"

namespace vecgame {
namespace {

// Whether inputs share work is judged over this many positions.
constexpr std::uint64_t trial_work = 1 << 18;
// Below this many positions an input, a thread's own table would cost more than it saves.
constexpr std::uint64_t least_spread_work = 256;
constexpr std::uint64_t least_patience = 1 << 20;

}  // namespace

SearchSolver::SearchSolver(const Question& question, const MoveIndex& index)
    : question_(question), index_(index) {
  restart();
}

void SearchSolver::restart() {
  search_.emplace(index_, question_.budget, question_.misere);
  solved_ = {};
  before_trial_ = {};
}

Stall SearchSolver::advance(OutcomeStream& stream, std::uint64_t end) {
  while (stream.is_before(end)) {
    const Outcome outcome = solve_next(stream);
    if (outcome == Outcome::undecided) return {obstacle_of(search_->limit())};
    stream.put(Engine::search, outcome);
    if (!stream.is_before(end) || !would_threads_pay()) continue;
    has_spread_ = true;
    restart();
    spread(stream, end, Engine::search, thread_count(question_.threads), question_.budget,
           [&](const Budget& share) {
             return [search = std::make_shared<Search>(index_, share, question_.misere)](
                        const Position& position) {
               const Outcome found = search->solve(position);
               search->age();
               return found;
             };
           });
  }
  return {};
}

// Ageing can drop the known losses that steered the search past a huge branch. So if one input
// costs twice as much as all before it, the search starts again and keeps everything. In the same
// time, that takes the two record games 4 and 10 times as far.
Outcome SearchSolver::solve_next(const OutcomeStream& stream) {
  const auto here = static_cast<std::int64_t>(stream.index());
  solved_ = {solved_.last == here ? solved_.first : here, here + 1};
  const std::uint64_t patience = std::max(least_patience, 2 * search_->work().positions);
  const bool may_restart = search_->has_dropped() && patience < question_.budget.max_positions();
  const Outcome outcome =
      search_->solve(stream.position(), may_restart ? patience : ~std::uint64_t{0});
  if (!may_restart || outcome != Outcome::undecided || search_->limit() != Limit::positions) {
    if (!keeps_all_) search_->age();
    return outcome;
  }
  keeps_all_ = true;
  const std::int64_t first = solved_.first;
  restart();
  for (std::int64_t index = first; index < here; ++index)
    search_->solve(stream.box().at(index), patience);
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

Stall ShortSearchSolver::advance(OutcomeStream& stream, std::uint64_t end) {
  while (stream.is_before(end)) {
    const std::uint64_t left = allowance_ - std::min(allowance_, search_.work().positions);
    const Outcome outcome = search_.solve(stream.position(), left);
    if (outcome == Outcome::undecided) return {obstacle_of(search_.limit()), true};
    stream.put(Engine::search, outcome);
  }
  return {};
}

}  // namespace vecgame
