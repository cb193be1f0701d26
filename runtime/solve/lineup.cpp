#include "runtime/solve/lineup.hpp"

#include <algorithm>

#include "runtime/engines/plan/plan.hpp"
#include "runtime/solve/sum.hpp"

namespace vecgame {
namespace {

// Where play takes more moves than this, the search seldom gets to its end.
constexpr std::int64_t most_searched_moves = 4000;
// Up to this many it is still worth a small share, once the sweep has given up.
constexpr std::int64_t most_hopeful_moves = 100'000;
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

// A lower bound on the length of play that uses up the coordinates.
std::int64_t moves_from(const Box& box, const MoveIndex& index) {
  std::int64_t moves = 0;
  for (std::size_t i = 0; i < box.ranges().size(); ++i)
    moves =
        std::max(moves, box.ranges()[i].last / std::max<std::int64_t>(1, index.greatest_need(i)));
  return moves;
}

// Nim-values cost more than outcomes. So a sum pays only if the box is not near the origin, and
// either several groups are in play, or one that may have a period.
bool would_sum_pay(const Question& question, const std::vector<std::vector<std::size_t>>& groups) {
  constexpr double most_searched_positions = 4096;
  double below = 1;
  std::vector<std::size_t> sizes;  // of the groups in play
  for (const std::vector<std::size_t>& group : groups) {
    double own = 1;
    for (const std::size_t i : group) own *= static_cast<double>(question.box.ranges()[i].last + 1);
    if (own > 1) sizes.push_back(group.size());
    below *= own;
  }
  if (question.offset != 0) return true;
  return below > most_searched_positions && (sizes.size() > 1 || sizes[0] <= 2);
}

template <MakeSolver Make>
std::unique_ptr<Solver> honest(const Assignment& assignment) {
  return on_honest_game(assignment, Make);
}

}  // namespace

bool is_small(const Box& box) {
  return box.peak() < 200 && box.size() < 4096;
}

bool is_near(const Box& box, const MoveIndex& index) {
  return moves_from(box, index) <= most_searched_moves;
}

std::vector<Entrant> line_up(const Question& question, const MoveIndex& index, Findings& findings) {
  const auto may_plan = [&] {
    return findings.no_plan.empty() && findings.counters <= max_counters;
  };
  // A likely modulus makes it a program and not two heaps, until that guess has come to nothing.
  const auto may_repeat = [&, has_modulus =
                                  !question.misere && !likely_moduli(question.game).empty()] {
    const bool is_program = has_modulus && (!findings.restated || *findings.restated);
    return question.game.dimension() <= 2 && !is_program && !findings.has_no_period;
  };
  // Only along the inputs can a plan leave out most of what a sweep of the heaps computes.
  const auto plans_sweep = [&, may_plan] {
    return may_plan() && !question.misere && question.offset == 0 &&
           question.box.peak() <= most_swept_input &&
           (!findings.sweeps_heaps || (question.box.is_inputs() && question.game.dimension() > 1));
  };

  const auto may_search = [&] {
    const std::int64_t most = findings.no_plan.empty() ? most_searched_moves : most_hopeful_moves;
    return moves_from(question.box, index) <= most && findings.is_forced != true;
  };
  const auto may_leap = [&] {
    return findings.is_forced.value_or(question.game.tuples().size() <= most_leapt_tuples);
  };
  const auto needs_period = [&, may_repeat] {
    return may_repeat() && (question.offset != 0 || !is_small(question.box));
  };
  // Automata are slow to find, so they are promising only where a period and a sweep are not.
  const auto needs_automata = [&, may_plan, may_repeat, plans_sweep] {
    if (findings.period) return question.box.is_inputs();  // a claim can be compared with them
    if (may_repeat()) return false;
    if (!may_plan()) return findings.has_plan;
    return !plans_sweep() || (findings.has_plan && !is_near(question.box, index));
  };

  std::vector<Entrant> lineup;
  const auto enter_if = [&](bool applies, Entrant entrant) {
    if (applies && (question.engine == Engine::automatic || question.engine == entrant.engine))
      lineup.push_back(std::move(entrant));
  };
  const bool is_in_box = question.offset == 0;
  const bool may_forget = is_in_box && !findings.needs_table;
  const bool wants_outcomes = !question.wants_values;
  enter_if(is_in_box && !question.by_rules,
           {Engine::sweep, heap_solver, [] { return true; }, endless_work, patience_of_heaps});
  const std::vector<std::vector<std::size_t>> groups = split_heaps(question);
  enter_if(!findings.needs_table && (!groups.empty() || question.engine == Engine::sum),
           {.engine = Engine::sum,
            .make = sum_solver,
            .is_promising = [pays = would_sum_pay(question, groups)] { return pays; },
            .share = share_of_a_sum});
  enter_if(!question.by_rules || !is_in_box, {Engine::proof, period_solver, needs_period});
  enter_if(may_forget, {Engine::search, honest<search_solver>, may_search,
                        is_near(question.box, index) ? usual_searching_work : 0});
  enter_if(may_forget && wants_outcomes, {Engine::leap, leap_solver, may_leap});
  enter_if(may_forget && wants_outcomes && !question.misere,
           {Engine::sweep, honest<table_solver>,
            [&] { return findings.restated || findings.is_forced == false; }});
  enter_if(may_forget && wants_outcomes,
           {Engine::sweep, honest<sweep_solver>, plans_sweep, usual_planning_work});
  enter_if(wants_outcomes, {Engine::proof, automaton_solver, needs_automata, usual_proving_work});
  return lineup;
}

}  // namespace vecgame
