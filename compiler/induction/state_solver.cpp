#include "compiler/induction/state_solver.hpp"

#include <algorithm>

#include <vecgame/box.hpp>

#include "runtime/proof/finder/prover.hpp"
#include "runtime/solve/solve.hpp"

namespace vecgame {
namespace {

// Small positions share one search and its table. Larger ones go to whichever engine suits them.
constexpr std::int64_t max_searched_register = 256;
constexpr std::uint64_t positions_per_start = 200'000;
constexpr std::chrono::seconds time_per_large_start(2);
constexpr std::chrono::seconds time_per_set(20);

}  // namespace

StateSolver::StateSolver(const Machine& machine, const Budget& budget)
    : budget_(budget),
      registers_(machine.registers.size()),
      encoded_(encode_rules_only(machine)),
      index_(encoded_.game),
      search_(index_, budget.with_at_most_positions(positions_per_start)) {}

std::optional<bool> StateSolver::first_wins(std::size_t state, Player mover,
                                            const std::vector<BigInt>& registers) {
  if (std::ranges::max(registers) > max_entry) return std::nullopt;
  Position position = encoded_.codes[state][mover];
  for (std::size_t i = 0; i < registers_; ++i)
    position[i] = static_cast<std::int64_t>(registers[i]);
  Outcome outcome = Outcome::undecided;
  if (std::ranges::max(registers) <= max_searched_register) {
    outcome = search_.solve(position);
  } else {
    const Budget share = budget_.with_at_most_time(time_per_large_start);
    outcome =
        static_cast<Outcome>(solve({encoded_.game, Box(ranges_at(position)), share}).outcomes[0]);
  }
  budget_.check();
  if (outcome == Outcome::undecided) return std::nullopt;
  return outcome == (mover == Player::first ? Outcome::win : Outcome::loss);
}

std::optional<Automaton> StateSolver::where_first_wins(std::size_t state, Player mover,
                                                       int base) const {
  const Position control = encoded_.codes[state][mover];
  Domain domain;
  for (std::size_t i = 0; i < control.size(); ++i)
    domain.push_back({control[i], i < registers_ ? max_entry : control[i]});
  std::optional<Certificate> certificate;
  try {
    const Budget share = budget_.with_at_most_time(time_per_set);
    certificate = Prover(encoded_.game, domain, {base}, false, share).run().certificate;
  } catch (const OutOfReach& reach) {
    if (reach.obstacle().limit != Limit::time) throw;
  }
  budget_.check();
  if (!certificate || certificate->counters.size() != registers_) return std::nullopt;
  return subject_of(encoded_.game, domain).proved(*certificate, mover == Player::first, budget_);
}

}  // namespace vecgame
