#include "runtime/solve/scheduler.hpp"

#include <algorithm>
#include <new>

#include "runtime/base/turns.hpp"
#include "runtime/solve/lineup.hpp"

namespace vecgame {
namespace {

// The favourite is the engine that expects to need least. While that is far more than all have had,
// the others may find a short cut, and after that it is left to finish. These are the shares.
constexpr double finishing_weight = 16;      // the favourite, once the others have had enough
constexpr double hurrying_weight = 3;        // the favourite until then
constexpr double reaching_weight = 1.0 / 4;  // the same, if a rival may find a short cut
constexpr double waiting_weight = 1.0 / 8;   // the same, if its need is far out of reach
constexpr double promising_weight = 1;       // one that looks promising, and cannot tell its need
constexpr double overdue_weight = 1.0 / 4;   // the same, after more than most successes take
constexpr double long_shot_weight = 1.0 / 128;  // any other
// A favourite that needs only so many first turns finishes at once.
constexpr double turns_too_few_to_share = 5;
// Less work than this is hardly worth a short cut, which would take about as much.
constexpr double usual_short_cut = 2e8;
// Work is within reach if it is at most this many times the work so far.
constexpr double within_reach = 100;
// The work for fewer positions than this is mostly that of setting up.
constexpr std::uint64_t least_paced_positions = 4;
// Once the search has given up, a long shot gets as much work as the search had, or this much.
constexpr double least_last_chance = 5e7;

class Scheduler {
 public:
  Scheduler(const Question& question, Stream& stream, Findings& findings,
            const std::vector<Entrant>& lineup)
      : question_(question),
        findings_(findings),
        stream_(stream),
        turns_(question.budget, lineup.size(), question.first_turn),
        free_memory_(question.budget.free_memory()) {
    for (const Entrant& entrant : lineup) rivals_.push_back({entrant});
  }

  void run() {
    while (!stream_.is_over()) {
      if (const Limit limit = question_.budget.expired(); limit != Limit::none)
        return stream_.put_undecided(latest_, obstacle_of(limit), true);
      if (const std::optional<std::size_t> next = turns_.next(bids())) {
        take_turn(*next);
      } else {
        leave_undecided();
      }
    }
  }

 private:
  struct Rival {
    Entrant entrant;
    std::unique_ptr<Solver> solver;  // made at its first turn
    std::optional<double> pace;      // its work for each position, in its latest turn
    std::optional<std::uint64_t> stalled_at;
    Obstacle obstacle;
    bool has_retired = false;
    bool has_had_all_memory = false;
  };

  bool sits_out(const Rival& rival) const {
    return rival.has_retired || rival.stalled_at == stream_.index();
  }

  struct Estimate {
    std::size_t rival;
    double work;
    bool is_sure;  // the engine's own, and not what its latest pace suggests
  };

  std::optional<Estimate> work_left(std::size_t number) const {
    const Rival& rival = rivals_[number];
    if (sits_out(rival) || !rival.solver) return std::nullopt;
    if (const auto own = rival.solver->work_left(stream_)) return Estimate{number, *own, true};
    if (!rival.pace) return std::nullopt;
    const auto positions = static_cast<double>(stream_.box().size() - stream_.index());
    return Estimate{number, *rival.pace * positions, false};
  }

  std::vector<Bid> bids() const {
    std::vector<Bid> bids(rivals_.size());
    std::optional<Estimate> favourite;
    double spent = 0;
    for (std::size_t i = 0; i < rivals_.size(); ++i) {
      const std::optional<Estimate> need = work_left(i);
      if (need && (!favourite || need->work < favourite->work)) favourite = need;
      bids[i] = sits_out(rivals_[i]) ? Bid{0} : need ? Bid{long_shot_weight} : bid_by_promise(i);
      spent += turns_.spent_by(i);
    }
    if (!favourite) return bids;
    const bool has_promising_rival =
        std::ranges::max(bids, {}, &Bid::weight).weight > long_shot_weight;
    // A rival's turns stay short, so that it does not run far past the favourite's patience.
    for (Bid& bid : bids) bid.may_run_on = bid.may_run_on && !favourite->is_sure;
    bids[favourite->rival] = favourites_bid(*favourite, spent, has_promising_rival);
    return bids;
  }

  Bid favourites_bid(const Estimate& estimate, double spent, bool has_promising_rival) const {
    const auto [number, need, is_sure] = estimate;
    const double own = turns_.spent_by(number);
    // A pace foretells little, so it is trusted only over the last stretch.
    const bool may_finish =
        is_sure ? spent - own >= rivals_[number].entrant.patience(need + own) : need <= own / 4;
    if (may_finish || need <= turns_too_few_to_share * question_.first_turn)
      return {.weight = finishing_weight, .least_turn = 2 * need, .may_run_on = false};
    // Work towards a far position is wasted unless it is finished.
    const bool is_next_far = std::ranges::max(stream_.position()) >= stream_.box().peak() / 2;
    const bool is_within_reach = need <= std::max(usual_short_cut, within_reach * spent);
    if (is_sure && is_next_far && !is_within_reach) return {long_shot_weight};
    if (!is_within_reach) return {waiting_weight};
    if (has_promising_rival && need > usual_short_cut) return {reaching_weight};
    return {has_promising_rival && !is_sure ? promising_weight : hurrying_weight};
  }

  // For an engine that cannot tell how much work it needs.
  Bid bid_by_promise(std::size_t number) const {
    const Entrant& entrant = rivals_[number].entrant;
    const double spent = turns_.spent_by(number);
    if (entrant.is_promising())
      return {entrant.share * (spent < entrant.usual_work ? promising_weight : overdue_weight)};
    for (std::size_t i = 0; i < rivals_.size(); ++i) {
      if (rivals_[i].entrant.engine != Engine::search || !sits_out(rivals_[i])) continue;
      const bool has_a_chance = spent < std::max(least_last_chance, turns_.spent_by(i));
      return {.weight = has_a_chance ? long_shot_weight : 0, .may_run_on = false};
    }
    return {long_shot_weight};
  }

  void take_turn(std::size_t number) {
    Rival& rival = rivals_[number];
    const std::uint64_t first = stream_.index();
    const double spent = turns_.spent_by(number);
    // An engine that only fills another's gap gets that position alone.
    const bool fills_gap = std::ranges::any_of(
        rivals_, [&](const Rival& other) { return !other.has_retired && sits_out(other); });
    latest_ = rival.entrant.engine;
    const Stall stall = advance(number, fills_gap ? first + 1 : stream_.box().size());

    const bool pauses = turns_.pauses(number, stall.obstacle.limit);
    rival.pace.reset();
    if (stream_.index() >= first + least_paced_positions)
      rival.pace = (turns_.spent_by(number) - spent) / static_cast<double>(stream_.index() - first);
    if (pauses || (stall.obstacle.limit == Limit::none && !stall.is_final)) return;
    if (stall.obstacle.limit == Limit::memory && clears_memory_for(rival)) return;
    rival.obstacle = stall.obstacle;
    rival.stalled_at = stream_.index();
    rival.has_retired = stall.is_final;
    if (stall.is_final) rival.solver.reset();
  }

  Stall advance(std::size_t number, std::uint64_t end) try {
    Rival& rival = rivals_[number];
    if (!rival.solver)
      rival.solver = rival.entrant.make({question_, turns_.budget_of(number), findings_});
    return rival.solver->advance(stream_, end);
  } catch (const OutOfReach& reach) {
    return {reach.obstacle(), true};
  } catch (const std::bad_alloc&) {
    // The system has less to give than the limit allows. What is settled still stands.
    return {obstacle_of(Limit::memory), true};
  }

  // If the others held a real share of the memory, they must begin again, and the rival gets one
  // more try. Returns whether it does.
  bool clears_memory_for(Rival& rival) {
    if (std::exchange(rival.has_had_all_memory, true)) return false;
    rival.solver.reset();
    if (question_.budget.free_memory() >= free_memory_ - free_memory_ / 16) return false;
    for (Rival& other : rivals_) other.solver.reset();
    return true;
  }

  // The search applies to every game, so its reason tells the most.
  void leave_undecided() {
    const Rival* witness = &rivals_.front();
    for (const Rival& rival : rivals_) {
      if (witness->entrant.engine != Engine::search && rival.obstacle.limit != Limit::none)
        witness = &rival;
    }
    stream_.put_undecided(witness->entrant.engine, witness->obstacle, witness->has_retired);
  }

  const Question& question_;
  Findings& findings_;
  Stream& stream_;
  Turns turns_;
  std::uint64_t free_memory_;  // before any engine had a turn
  std::vector<Rival> rivals_;
  Engine latest_ = Engine::search;
};

}  // namespace

Totals decide(const Question& question, const Sink& sink, Findings& findings) {
  const MoveIndex index(question.game);
  const std::vector<Entrant> lineup = line_up(question, index, findings);
  if (lineup.empty()) throw Error("that engine cannot answer this question");
  Stream stream(question, sink);
  Scheduler(question, stream, findings, lineup).run();
  Totals totals = stream.totals();
  if (!findings.sweeps_heaps) totals.effort.sweep_obstacle = findings.no_plan;
  totals.effort.summands = findings.summands;
  return totals;
}

Totals decide(const Question& question, const Sink& sink) {
  Findings findings;
  return decide(question, sink, findings);
}

}  // namespace vecgame
