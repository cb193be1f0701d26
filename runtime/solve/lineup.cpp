#include "runtime/solve/lineup.hpp"

#include <algorithm>

#include "runtime/solve/by_heaps.hpp"
#include "runtime/solve/by_leap.hpp"
#include "runtime/solve/by_proof.hpp"
#include "runtime/solve/by_search.hpp"
#include "runtime/solve/by_sweep.hpp"

namespace vecgame {
namespace {

// Where play takes more moves than this, the search seldom gets to its end.
constexpr std::int64_t most_searched_moves = 4000;
// Past this input a plan is no use to the sweep, but only to a proof.
constexpr std::int64_t most_swept_input = 1 << 26;
// Learning a control is a pass over the tuples.
constexpr std::size_t most_leapt_tuples = 20'000;

constexpr double usual_searching_work = 2e7;
constexpr double usual_planning_work = 1e8;
constexpr double usual_proving_work = 1.5e8;

// A sweep of heaps keeps to its estimate, and most periods show at once. So a short sweep waits for
// only a small share of its work, and one of five seconds or more for half.
double patience_of_heaps(double work) {
  constexpr double too_short_to_wait = 5e7;
  return work < too_short_to_wait ? 0 : work * std::min(0.5, work / 1e10);
}

}  // namespace

bool is_small(const Box& box) {
  return box.peak() < 200 && box.size() < 4096;
}

bool is_near(const Box& box, const MoveIndex& index) {
  for (std::size_t i = 0; i < box.ranges().size(); ++i) {
    if (box.ranges()[i].last / std::max<std::int64_t>(1, index.greatest_need(i)) >
        most_searched_moves)
      return false;
  }
  return true;
}

std::vector<Entrant> line_up(const Question& question, const MoveIndex& index, Findings& findings) {
  const auto may_plan = [&] {
    return findings.no_plan.empty() && findings.counters <= max_counters;
  };
  const auto may_repeat = [&] { return question.game.dimension() <= 2 && !findings.has_no_period; };
  // Only along the inputs can a plan leave out most of what a sweep of the heaps computes.
  const auto plans_sweep = [&, may_plan] {
    return may_plan() && !question.misere && question.offset == 0 &&
           question.box.peak() <= most_swept_input &&
           (!findings.sweeps_heaps || (question.box.is_inputs() && question.game.dimension() > 1));
  };

  const Entrant heaps{.engine = Engine::sweep,
                      .make =
                          [&](const Budget& turn) {
                            return std::make_unique<HeapSolver>(question, turn, findings);
                          },
                      .is_promising = [] { return true; },
                      .patience = patience_of_heaps};
  const Entrant search{Engine::search,
                       [&](const Budget& turn) -> std::unique_ptr<Solver> {
                         if (question.wants_values)
                           return std::make_unique<ValueSolver>(question, turn);
                         return std::make_unique<SearchSolver>(question, turn, index);
                       },
                       [&] { return is_near(question.box, index) && findings.is_forced != true; },
                       usual_searching_work};
  const Entrant leap{
      Engine::leap,
      [&](const Budget& turn) { return std::make_unique<LeapSolver>(question, turn, findings); },
      [&] {
        return findings.is_forced.value_or(question.game.tuples().size() <= most_leapt_tuples);
      }};
  const Entrant planned{Engine::sweep,
                        [&](const Budget& turn) {
                          return std::make_unique<SweepSolver>(question, turn, index, findings);
                        },
                        plans_sweep, usual_planning_work};
  const Entrant period{
      Engine::proof,
      [&](const Budget& turn) { return std::make_unique<PeriodSolver>(question, turn, findings); },
      [&, may_repeat] {
        return may_repeat() && (question.offset != 0 || !is_small(question.box));
      }};
  // Automata are slow to find, so they are promising only where a period and a sweep are not.
  const auto needs_automata = [&, may_plan, may_repeat, plans_sweep] {
    if (findings.period) return question.box.is_inputs();  // a claim can be compared with them
    if (may_repeat()) return false;
    if (!may_plan()) return findings.has_plan;
    return !plans_sweep() || (findings.has_plan && !is_near(question.box, index));
  };
  const Entrant automata{Engine::proof,
                         [&](const Budget& turn) {
                           return std::make_unique<AutomatonSolver>(question, turn, findings);
                         },
                         needs_automata, usual_proving_work};

  const bool is_in_box = question.offset == 0;
  const bool wants_outcomes = !question.wants_values;
  std::vector<Entrant> lineup;
  for (const auto& [entrant, applies] :
       {std::pair(&heaps, is_in_box && !question.by_rules),
        {&period, !question.by_rules || !is_in_box},
        {&search, is_in_box && !findings.needs_table},
        {&leap, is_in_box && wants_outcomes && !findings.needs_table},
        {&planned, is_in_box && wants_outcomes && !findings.needs_table},
        {&automata, wants_outcomes}}) {
    if (applies && (question.engine == Engine::automatic || question.engine == entrant->engine))
      lineup.push_back(*entrant);
  }
  return lineup;
}

}  // namespace vecgame
