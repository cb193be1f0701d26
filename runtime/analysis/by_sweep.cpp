#include "runtime/analysis/by_sweep.hpp"

#include <memory>
#include <optional>
#include <utility>

#include "runtime/game/parallel.hpp"
#include "runtime/plan/planner.hpp"
#include "runtime/search/search.hpp"
#include "runtime/sweep/sweep.hpp"

namespace vecgame {
namespace {

// About how much of each kind of sweeping takes as long as searching one position.
constexpr double border_bits_a_position = 8;
constexpr double row_bits_a_position = 40'000;

struct PlannedSweep {
  PlannedSweep(Plan chosen, Circuit circuit, const OutcomeStream& stream)
      : plan(std::move(chosen)),
        sweep(plan, std::move(circuit), stream.box(), stream.options().limits,
              thread_count(stream.options().threads)) {}

  Plan plan;
  Sweep sweep;
};

std::unique_ptr<PlannedSweep> next_sweep(const Game& game, Planner& planner,
                                         OutcomeStream& stream) {
  while (auto plan = planner.next()) {
    auto circuit = build_circuit(game, *plan, stream.box());
    if (circuit && Sweep::is_practical(*circuit)) {
      return std::make_unique<PlannedSweep>(std::move(*plan), std::move(*circuit), stream);
    }
    stream.effort.sweep_obstacle = circuit ? "the tuples' entries are too large for rows of bits"
                                           : "three coordinates are large at once";
  }
  if (stream.effort.sweep_obstacle.empty()) stream.effort.sweep_obstacle = planner.obstacle();
  return nullptr;
}

// A sweep computes all smaller inputs too. When only a few are asked for, the search gets a share
// of that time to find them directly.
void search_if_cheaper(Search& search, const Sweep& sweep, OutcomeStream& stream) {
  const Box& box = stream.box();
  if (box.size() > static_cast<std::uint64_t>(box.ranges()[0].last) / 64) return;
  const auto [border_bits, row_bits] = sweep.cost();
  const double cost = border_bits / border_bits_a_position + row_bits / row_bits_a_position;
  const auto budget = static_cast<std::uint64_t>(std::min(cost / 4, 1e18));
  while (!stream.is_over() && search.work().positions < budget) {
    const Outcome outcome = search.solve(stream.position(), budget - search.work().positions);
    if (outcome == Outcome::undecided) return;
    stream.put(outcome, Engine::search, Limit::none);
  }
}

}  // namespace

void decide_by_sweep(const MoveIndex& index, OutcomeStream& stream) {
  const SolveOptions& options = stream.options();
  if (options.misere) {
    stream.effort.sweep_obstacle = "the sweep takes no misere games";
    return;
  }
  Planner planner(index, stream.box(), options.limits);
  std::unique_ptr<PlannedSweep> current = next_sweep(index.game(), planner, stream);
  if (!current) return;

  const bool may_search = options.engine == Engine::automatic;
  Search search(index, options.limits);
  if (may_search) search_if_cheaper(search, current->sweep, stream);
  while (!stream.is_over()) {
    Outcome outcome = current->sweep.solve(stream.position());
    while (outcome == Outcome::undecided && current->sweep.limit() == Limit::sweep) {
      auto wider = next_sweep(index.game(), planner, stream);
      if (!wider) break;
      outcome = wider->sweep.solve(stream.position());
      if (outcome != Outcome::undecided || wider->sweep.limit() != Limit::sweep) {
        current = std::move(wider);
      }
    }
    const Limit limit = current->sweep.limit();
    const bool is_open = outcome == Outcome::undecided && may_search;
    if (is_open && limit == Limit::memory) break;
    if (is_open && limit == Limit::sweep) {
      outcome = search.solve(stream.position());
      stream.put(outcome, Engine::search, search.limit());
    } else {
      stream.put(outcome, Engine::sweep, limit);
    }
  }
  stream.effort.sweep_obstacle.clear();
}

}  // namespace vecgame
