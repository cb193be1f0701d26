#include "runtime/engines/choose.hpp"

#include <algorithm>

#include "runtime/engines/by_leap.hpp"
#include "runtime/engines/by_proof.hpp"
#include "runtime/engines/by_search.hpp"
#include "runtime/engines/by_sweep.hpp"

namespace vecgame {
namespace {

// Below these, making a plan takes about as long as searching.
constexpr std::int64_t least_swept_input = 200;
constexpr std::uint64_t least_swept_positions = 4096;

// Below this, counting is about as quick as a proof that is found, and far quicker than a vain
// search for one.
constexpr std::int64_t least_proved_value = 1 << 20;
// A sweep of about a second, in positions searched.
constexpr double slow_sweep = 2e7;

constexpr std::uint64_t small_search = 50'000;

bool is_worth_planning(const Box& box, const MoveIndex& index) {
  return box.ranges()[0].last >= std::max(least_swept_input, 8 * index.greatest_need(0)) ||
         (box.size() >= least_swept_positions && !box.is_inputs());
}

// A sweep computes all the smaller positions too, which is mostly waste if these are few.
bool is_sparse(const Box& box) {
  return box.size() <= static_cast<std::uint64_t>(box.peak()) / 64;
}

// Most wrong claims fail at once, and should not wait for a proof to be sought.
std::uint64_t first_proved_index(const Box& box) {
  return std::ranges::max(box.at(0)) < least_swept_input ? least_swept_input : 0;
}

}  // namespace

Lineup choose_engines(const Question& question, const MoveIndex& index) {
  using Made = std::shared_ptr<Solver>;
  const Box& box = question.box;
  const auto sweep = std::make_shared<SweepSolver>(question, index);
  const auto by_sweep = [sweep] { return Made(sweep); };
  const auto by_search = [&] { return std::make_shared<SearchSolver>(question, index); };
  const auto by_proof = [&] { return std::make_shared<ProofSolver>(question); };
  Lineup lineup{{}, [sweep] { return sweep->obstacle(); }};
  std::vector<Candidate>& candidates = lineup.candidates;

  switch (question.engine) {
    case Engine::search: candidates = {{by_search}}; return lineup;
    case Engine::sweep: candidates = {{by_sweep}}; return lineup;
    case Engine::proof: candidates = {{by_proof}}; return lineup;
    case Engine::leap:
      candidates = {
          {[&] { return std::make_shared<LeapSolver>(question, std::vector<std::size_t>{0}); }}};
      return lineup;
    case Engine::automatic: break;
  }
  const auto counters =
      try_leaping(question.game, box.at(box.size() - 1), question.misere, question.budget);
  const auto by_leap = [&, counters] { return std::make_shared<LeapSolver>(question, *counters); };
  // With more counters than a plan takes, leaps are the only quick way.
  const bool leaps_first = counters && counters->size() > max_counters;
  if (leaps_first) candidates.push_back({by_leap});
  // A proof, where counting would be slow.
  if (box.peak() >= least_proved_value) {
    const auto if_slow = [=, &box]() -> Made {
      return is_sparse(box) || sweep->cost().value_or(slow_sweep) >= slow_sweep ? by_proof()
                                                                                : nullptr;
    };
    candidates.push_back({if_slow, first_proved_index(box)});
  }
  // Leaps reach a few far positions directly, where a sweep would compute all the nearer ones.
  const bool leaps_early =
      counters && !leaps_first && is_sparse(box) && is_worth_planning(box, index);
  if (leaps_early) candidates.push_back({by_leap});
  if (is_worth_planning(box, index)) {
    // The search may reach a few far positions directly. It gets a quarter of the sweep's time.
    const auto short_search = [&, sweep]() -> Made {
      const std::optional<double> cost = sweep->cost();
      if (!cost) return nullptr;
      return std::make_shared<ShortSearchSolver>(
          question, index, static_cast<std::uint64_t>(std::min(*cost / 4, 1e18)));
    };
    if (is_sparse(box)) candidates.push_back({short_search});
    candidates.push_back({by_sweep});
  } else if (counters && !leaps_first) {
    // Small inputs share so much that the search is as quick, unless cheats swamp it.
    candidates.push_back(
        {[&] { return std::make_shared<ShortSearchSolver>(question, index, small_search); }});
  }
  if (counters && !leaps_first && !leaps_early) candidates.push_back({by_leap});
  // The search takes what is left, draws included.
  candidates.push_back({by_search});
  return lineup;
}

}  // namespace vecgame
