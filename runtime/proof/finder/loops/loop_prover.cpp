#include "runtime/proof/finder/loops/loop_prover.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/ranges.h>

#include "runtime/base/turns.hpp"
#include "runtime/game/notation.hpp"
#include "runtime/proof/automata/claim_automaton.hpp"
#include "runtime/proof/automata/number_sets.hpp"
#include "runtime/proof/finder/loops/assembly.hpp"

namespace vecgame {
namespace {

// A wrong base needs ever more states, so every base gets a few before any gets many.
constexpr std::size_t few_head_states = 40;
constexpr std::size_t many_head_states = 600;
constexpr std::size_t most_loop_bases = 4;
// The work of one attempt. Where a few states fail, there is usually no automaton at all, so the
// attempt with many gets less unless its alphabet is large.
constexpr double work_with_few_states = 8e9;
constexpr double work_with_many_states = 1e9;
constexpr double work_per_letter = 4e6;

// The bases that suit the loops which divide or multiply, in the order of the places.
std::vector<int> bases_of_loops(const std::vector<loops::Place>& places) {
  std::vector<int> bases;
  for (const loops::Place& place : places) {
    if (!place.loop) continue;
    const auto [least, most] = std::ranges::minmax(place.loop->change);
    const auto [small, great] = std::minmax({-least, most});
    if (small <= 0 || great == small || great % small != 0) continue;
    const std::optional<int> root = root_of(great / small);
    if (root && std::ranges::count(bases, *root) == 0) bases.push_back(*root);
  }
  return bases;
}

}  // namespace

// A base that both the theorem and the loops suggest comes first.
void LoopProver::plan_attempts(const std::vector<loops::Place>& places) {
  const std::vector<int> own = bases_of_loops(places);
  std::vector<int> bases = bases_;
  for (const int base : own) {
    if (std::ranges::count(bases, base) == 0 && may_use_(base)) bases.push_back(base);
  }
  // Without a head, nothing is guessed and any base will do.
  if (!schedule_.heads.empty())
    std::ranges::stable_partition(bases,
                                  [&](int base) { return std::ranges::count(own, base) > 0; });
  bases.resize(std::min(bases.size(), most_loop_bases));
  const std::size_t tracks = std::ranges::max_element(places, {}, [](auto& place) {
                               return place.tracks.size();
                             })->tracks.size();
  std::erase_if(bases, [&](int base) { return !fits_alphabet(base, tracks); });
  if (bases.empty())
    obstacle_ = {.text = fmt::format("{} counters are in use at once, which is too many", tracks)};
  for (const int base : bases) attempts_.push_back({base, few_head_states, work_with_few_states});
  for (const int base : bases) {
    const auto letters = static_cast<double>(Alphabet{base, tracks}.size());
    attempts_.push_back(
        {base, many_head_states,
         work_with_many_states + std::min(work_per_letter * letters, work_with_few_states)});
  }
  bases_ = std::move(bases);
}

Position LoopProver::least_position(const loops::Place& place) const {
  loops::Counters values = place.values;
  std::ranges::replace(values, loops::unbounded, 0);
  return flowchart_.value().honest->join({place.control, values});
}

std::vector<Automaton> LoopProver::hinted_sets(const loops::Place& place, int base) const {
  std::vector<Automaton> sets;
  if (hints_.empty() || place.tracks.empty()) return sets;
  std::vector<std::size_t> registers = place.tracks;
  for (std::size_t& track : registers) track = flowchart_.value().honest->counters()[track];
  const Position least = least_position(place);
  const StateNames& states = states_of(game_);
  for (auto [hint, end] = hints_.equal_range(states.code_at(least)); hint != end; ++hint) {
    try {
      sets.push_back(
          claim_automaton(hint->second, registers, base, budget_, states.registers_at(least)));
    } catch (const OutOfReach&) {
      budget_.check();  // the set can still be learnt
    } catch (const Error&) {
      continue;  // a part that `and` or `or` would skip has no value
    }
  }
  return sets;
}

// Wrong guesses may have huge consequences, so the work has a limit of its own.
std::vector<loops::PlaceOutcomes> LoopProver::outcomes_of(const loops::Flowchart& flowchart,
                                                          Attempt attempt) const {
  Turns limit(budget_, 1);
  limit.next(std::array{Bid{.least_turn = attempt.work, .may_run_on = false}});
  const auto suggestions = [&](const loops::Place& place) {
    return hinted_sets(place, attempt.base);
  };
  try {
    return loops::find_outcomes(flowchart.places, schedule_, suggestions, attempt.base,
                                attempt.most_states, limit.budget_of(0));
  } catch (const OutOfReach& reach) {
    if (reach.obstacle().limit != Limit::time || budget_.expired() != Limit::none) throw;
    throw OutOfReach("the automata grow too large",
                     attempt.most_states == many_head_states ? Limit::base : Limit::none);
  }
}

Certificate LoopProver::certify(const loops::Flowchart& flowchart, Attempt attempt) const {
  const std::vector<loops::PlaceOutcomes> outcomes = outcomes_of(flowchart, attempt);
  Certificate certificate = loops::assemble(game_, flowchart, schedule_.heads, outcomes, whole_);
  if (!subject_of(game_, domain_).is_decided_by(certificate, whole_))
    throw OutOfReach("the lemmas do not decide every input, as happens when some are draws");
  return certificate;
}

Finding LoopProver::run() try {
  if (!flowchart_) {
    flowchart_ = loops::find_flowchart(game_, domain_, budget_);
    if (!flowchart_) return {};
  }
  if (attempts_.empty() && !obstacle_) {
    const auto has_hint = [&](const loops::Place& place) {
      return !hints_.empty() && hints_.contains(states_of(game_).code_at(least_position(place)));
    };
    schedule_ = loops::schedule_of(flowchart_->places, has_hint, budget_);
    plan_attempts(flowchart_->places);
  }
  while (!attempts_.empty()) {
    const Attempt attempt = attempts_.front();
    try {
      return {certify(*flowchart_, attempt)};
    } catch (const OutOfReach& reach) {
      if (reach.obstacle().limit == Limit::time) throw;
      budget_.check();
      // Only a guess that ran out of states is worth more of them.
      const bool needs_states = reach.obstacle().limit == Limit::base;
      std::erase_if(attempts_, [&](Attempt other) {
        return other.base == attempt.base &&
               (!needs_states || other.most_states == attempt.most_states);
      });
      if (!obstacle_ || obstacle_->limit == Limit::base) obstacle_ = reach.obstacle();
    }
  }
  if (obstacle_ && obstacle_->limit != Limit::base) return {{}, *obstacle_};
  return {{},
          {Limit::base, fmt::format("no automaton in base {} was found within the limit",
                                    fmt::join(bases_, " or "))}};
} catch (const OutOfReach& reach) {
  return {{}, reach.obstacle()};
} catch (const Promotion&) {
  return {{}, {.text = "a cheat leads beyond the honest game"}};
}

}  // namespace vecgame
