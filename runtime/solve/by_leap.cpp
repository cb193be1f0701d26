// The engine for games whose moves are mostly forced.
#include <cstdint>
#include <memory>

#include "runtime/base/parallel.hpp"
#include "runtime/engines/leap/leaper.hpp"
#include "runtime/solve/solver.hpp"
#include "runtime/solve/spread.hpp"

namespace vecgame {
namespace {

// Each thread learns the game anew, which takes about as long as this many steps.
constexpr std::uint64_t least_spread_steps = 200'000;

// With fewer plies than this between two choices, the search is quicker.
constexpr double least_plies_per_branch = 4;
constexpr double work_per_input = 150;

// Leaps on one thread, and on several once the inputs prove costly.
class LeapSolver final : public Solver {
 public:
  using Solver::Solver;

  Stall advance(Stream& stream, std::uint64_t end) override {
    const unsigned threads = thread_count(question_.threads);
    for (std::uint64_t steps = 0; stream.is_before(end);) {
      const Outcome outcome = solve_and_learn(stream.position());
      if (outcome == Outcome::undecided) return {obstacle_of(leaper_.limit())};
      leaper_.age();
      stream.put(Engine::leap, outcome);
      steps += leaper_.steps().taken;
      // How many steps an input takes depends on what was learnt before it, so a count keeps to one
      // thread.
      if (steps < least_spread_steps || threads == 1 || question_.budget.counts_positions() ||
          !stream.is_before(end))
        continue;
      spread(stream, end, Engine::leap, threads, turn_, [&](const Budget& share) {
        const auto leaper = std::make_shared<Leaper>(question_.game, question_.misere, share,
                                                     leaper_.forced_play().counters());
        return [leaper](const Position& position) {
          leaper->age();
          return leaper->solve(position);
        };
      });
      steps = 0;
    }
    return {};
  }

 private:
  Outcome solve_and_learn(const Position& position) {
    const Outcome outcome = leaper_.solve(position);
    turn_.charge(work_per_input);
    plies_ += static_cast<double>(leaper_.steps().plies);
    branches_ += static_cast<double>(leaper_.branches());
    if (plies_ + branches_ > 0) findings_.is_forced = plies_ > least_plies_per_branch * branches_;
    // Where there is little but choices, or no control is dead, any coordinate may come to be taken
    // for a counter.
    if (findings_.is_forced != false && leaper_.forced_play().has_cheats())
      findings_.counters = leaper_.forced_play().counters().size();
    return outcome;
  }

  Leaper leaper_{question_.game, question_.misere, turn_};
  double plies_ = 0;
  double branches_ = 0;
};

}  // namespace

std::unique_ptr<Solver> leap_solver(const Assignment& assignment) {
  return std::make_unique<LeapSolver>(assignment);
}

}  // namespace vecgame
