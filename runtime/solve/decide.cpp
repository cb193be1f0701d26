// Hands each position down the lineup, until an engine decides it.
#include <algorithm>
#include <new>

#include "runtime/solve/choose.hpp"

namespace vecgame {
namespace {

class Relay {
 public:
  Relay(const Question& question, OutcomeStream& stream, const std::vector<Candidate>& candidates)
      : question_(question), stream_(stream) {
    for (const Candidate& candidate : candidates) runners_.push_back({candidate});
  }

  // An engine runs as far as it can. One that only fills another's gap gets that position alone.
  void run_one_stretch() {
    const std::uint64_t start = stream_.index();
    std::uint64_t end = stream_.box().size();
    for (Runner& runner : runners_) {
      if (runner.has_retired) continue;
      if (start < runner.candidate.first) {
        end = std::min(end, runner.candidate.first);
        continue;
      }
      const Stall stall = advance(runner, end);
      if (stall.obstacle.limit != Limit::none) obstacle_ = stall.obstacle;
      if (stall.is_final) runner = {{}, nullptr, true};
      if (stream_.is_over()) return;
      if (const Limit limit = question_.budget.expired(); limit != Limit::none)
        return stream_.give_up(engine_, obstacle_of(limit));
      if (stall.obstacle.limit == Limit::none && !stall.is_final) return;
      // The next engine takes over where this one stalled.
      if (!stall.is_final) end = stream_.index() + 1;
    }
    if (std::ranges::all_of(runners_, &Runner::has_retired))
      return stream_.give_up(engine_, obstacle_);
    stream_.put_undecided(engine_, obstacle_);
  }

 private:
  struct Runner {
    Candidate candidate;
    std::shared_ptr<Solver> solver;
    bool has_retired = false;
  };

  Stall advance(Runner& runner, std::uint64_t end) try {
    if (!runner.solver) runner.solver = runner.candidate.make();
    if (!runner.solver) return {{}, true};
    engine_ = runner.solver->engine();
    return runner.solver->advance(stream_, end);
  } catch (const OutOfReach& reach) {
    return {reach.obstacle(), true};
  } catch (const std::bad_alloc&) {
    // The system has less to give than the limit allows. What is settled still stands.
    return {obstacle_of(Limit::memory), true};
  }

  const Question& question_;
  OutcomeStream& stream_;
  std::vector<Runner> runners_;
  Engine engine_ = Engine::search;  // the latest to try
  Obstacle obstacle_;               // the latest that one met
};

}  // namespace

Effort decide(const Question& question, OutcomeSink& sink) {
  const MoveIndex index(question.game);
  const Lineup lineup = choose_engines(question, index, sink.only_counts());
  OutcomeStream stream(question, sink);
  for (Relay relay(question, stream, lineup.candidates); !stream.is_over();)
    relay.run_one_stretch();
  Effort effort = stream.effort();
  effort.sweep_obstacle = lineup.sweep_obstacle();
  return effort;
}

}  // namespace vecgame
