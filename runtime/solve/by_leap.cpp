#include "runtime/solve/by_leap.hpp"

#include <memory>

#include "runtime/base/parallel.hpp"
#include "runtime/solve/spread.hpp"

namespace vecgame {
namespace {

// Each thread learns the game anew, which takes about as long as this many steps.
constexpr std::uint64_t least_spread_steps = 200'000;

// Forced play is cheap to try, but a choice can take half a millisecond to learn. So a game of
// little but choices is turned away after a glance.
constexpr std::uint64_t glance_steps = 32;
constexpr std::uint64_t trial_steps = 4096;
constexpr std::uint64_t trial_bytes = 256 << 20;
constexpr std::size_t most_tried_tuples = 20'000;  // learning a control is a pass over them
constexpr std::uint64_t least_plies_per_branch = 4;

}  // namespace

Stall LeapSolver::advance(OutcomeStream& stream, std::uint64_t end) {
  const unsigned threads = thread_count(question_.threads);
  for (std::uint64_t steps = 0; stream.is_before(end);) {
    const Outcome outcome = leaper_.solve(stream.position());
    if (outcome == Outcome::undecided) return {obstacle_of(leaper_.limit())};
    leaper_.age();
    stream.put(Engine::leap, outcome);
    steps += leaper_.steps().taken;
    // How many steps an input takes depends on what was learnt before it, so a count keeps to one
    // thread.
    if (steps < least_spread_steps || threads == 1 || question_.budget.counts_positions() ||
        !stream.is_before(end))
      continue;
    spread(stream, end, Engine::leap, threads, question_.budget, [&](const Budget& share) {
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

std::optional<std::vector<std::size_t>> try_leaping(const Game& game, const Position& position,
                                                    bool misere, const Budget& budget) {
  if (game.tuples().size() > most_tried_tuples) return std::nullopt;
  Leaper leaper(game, misere, budget.with_positions(trial_steps).with_at_most_memory(trial_bytes));
  const bool is_short = leaper.solve(position, glance_steps) != Outcome::undecided;
  if (leaper.steps().plies <= leaper.branches()) return std::nullopt;
  if (!is_short) leaper.solve(position);
  if (leaper.steps().plies <= least_plies_per_branch * leaper.branches()) return std::nullopt;
  return leaper.forced_play().counters();
}

}  // namespace vecgame
