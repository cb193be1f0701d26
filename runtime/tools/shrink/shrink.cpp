#include "runtime/tools/shrink/shrink.hpp"

#include <algorithm>
#include <chrono>
#include <map>
#include <mutex>
#include <utility>

#include <fmt/format.h>

#include "runtime/base/parallel.hpp"
#include "runtime/tools/shrink/annealer.hpp"
#include "runtime/tools/shrink/prune.hpp"
#include "runtime/solve/prove.hpp"

namespace vecgame {
namespace {

using Clock = std::chrono::steady_clock;
using Size = std::pair<std::size_t, std::size_t>;

// Far enough for the first few turns of a loop that halves.
constexpr std::int64_t scored_inputs = 66;
constexpr std::int64_t rechecked_inputs = 130;
constexpr std::uint64_t positions_per_input = 300'000;
// A tuple that was needed leaves a mess of choices, which is not worth following far.
constexpr std::uint64_t steps_per_input = 100'000;
constexpr std::chrono::seconds time_per_proof(30);
constexpr std::size_t pool_capacity = 64;

// Threads take games from pools, one for each size, and put back variants and smaller games. A pool
// holds games that passed the recheck. They are stepping stones; only `best_` must be certain.
class Workshop {
 public:
  Workshop(const Shrunk& start, const Claim& claim, const ShrinkOptions& options)
      : claim_(claim),
        options_(options),
        best_(start),
        pools_{{size_of(start.game.tuples()), {start.game.tuples()}}} {}

  void work(Annealer& annealer) {
    const Clock::time_point begun = Clock::now();
    Clock::duration certifying{};
    while (options_.budget.expired() == Limit::none) {
      Tuples tuples = take(annealer);
      if (annealer.pick(0, 7) != 0) tuples = annealer.wander(std::move(tuples));
      tuples = annealer.prune(std::move(tuples));
      for (const Tuples& each : {reduce(tuples, annealer).value_or(Tuples{}), tuples}) {
        if (each.empty() || !holds_up_to(each, rechecked_inputs) || !put(each, annealer)) continue;
        // A proof can take long to fail, so proofs get at most half of the time.
        const Clock::time_point now = Clock::now();
        if (2 * certifying > now - begun) continue;
        certify(each);
        certifying += Clock::now() - now;
      }
    }
  }

  const Shrunk& best() const { return best_; }

 private:
  Size size_of(const Tuples& tuples) const {
    const std::size_t dimension = tuples.empty() ? 1 : tuples[0].size();
    return options_.goal == Goal::tuples ? Size(tuples.size(), dimension)
                                         : Size(dimension, tuples.size());
  }

  std::optional<Tuples> reduce(const Tuples& tuples, Annealer& annealer) const {
    const bool wants_tuples = options_.goal == Goal::tuples;
    return annealer.pick(0, 9) < (wants_tuples ? 9 : 7)
               ? annealer.drop_tuple(tuples, wants_tuples)
               : annealer.drop_coordinate(tuples, !wants_tuples);
  }

  Game game_of(const Tuples& tuples) const {
    Game game(std::vector<std::string>(tuples[0].size()), tuples);
    game.expect = claim_.text();
    return game;
  }

  bool holds_up_to(const Tuples& tuples, std::int64_t last) const {
    const Game game = game_of(tuples);
    const Question question{game,
                            Box(game, Range{1, last}),
                            options_.budget.with_at_most_positions(positions_per_input),
                            last > rechecked_inputs ? Engine::automatic : Engine::search,
                            false,
                            1};
    return verify(question, Statement::of(claim_)).verdict == Verification::Verdict::holds;
  }

  // Mostly from the smallest pool, which may be a dead end.
  Tuples take(Annealer& annealer) {
    const std::scoped_lock lock(mutex_);
    auto pool = pools_.begin();
    while (std::next(pool) != pools_.end() && annealer.pick(0, 2) == 0) ++pool;
    return pool->second[annealer.pick(0, std::ssize(pool->second) - 1)];
  }

  // Returns whether the game is smaller than the best.
  bool put(const Tuples& tuples, Annealer& annealer) {
    const std::scoped_lock lock(mutex_);
    std::vector<Tuples>& pool = pools_[size_of(tuples)];
    if (pool.size() < pool_capacity) {
      pool.push_back(tuples);
    } else {
      pool[annealer.pick(0, pool_capacity - 1)] = tuples;
    }
    return size_of(tuples) < size_of(best_.game.tuples());
  }

  void certify(const Tuples& tuples) {
    const Proof::Verdict verdict = prove(game_of(tuples), claim_, options_.base,
                                         options_.budget.with_at_most_time(time_per_proof))
                                       .verdict;
    const bool is_proved = verdict == Proof::Verdict::proved;
    const bool is_good = is_proved || (verdict != Proof::Verdict::fails && !needs_proof() &&
                                       holds_up_to(tuples, shrink_range));
    const std::scoped_lock lock(mutex_);
    if (!is_good || (best_.is_proved && !is_proved) ||
        size_of(tuples) >= size_of(best_.game.tuples()))
      return;
    best_ = {game_of(tuples), is_proved};
    if (options_.report) options_.report(best_);
  }

  bool needs_proof() {
    const std::scoped_lock lock(mutex_);
    return best_.is_proved;
  }

  const Claim& claim_;
  const ShrinkOptions& options_;
  std::mutex mutex_;
  Shrunk best_;
  std::map<Size, std::vector<Tuples>> pools_;
};

bool fits_scorer(const Game& game) {
  const auto is_small = [](const Tuple& tuple) {
    return std::ranges::all_of(tuple,
                               [](auto entry) { return std::abs(entry) <= max_scored_entry; });
  };
  return game.dimension() <= max_scored_coordinates && std::ranges::all_of(game.tuples(), is_small);
}

Shrunk prune_exactly(Shrunk best, const Claim& claim, const ShrinkOptions& options) {
  const auto is_right = [&](const Game& game) {
    const Question question{game, Box(game, Range{1, shrink_range}),
                            options.budget.with_at_most_positions(steps_per_input), Engine::leap};
    if (verify(question, Statement::of(claim)).verdict != Verification::Verdict::holds)
      return false;
    if (best.is_proved &&
        prove(game, claim, options.base, options.budget.with_at_most_time(time_per_proof)).verdict !=
            Proof::Verdict::proved)
      return false;
    best.game = game;
    if (options.report) options.report(best);
    return true;
  };
  prune(Game(best.game), is_right, options.budget);
  return best;
}

// Anneals if the scorer can follow the game, and otherwise only prunes it.
Shrunk improve(const Shrunk& start, const Claim& claim, const ShrinkOptions& options) {
  const Tuples& tuples = start.game.tuples();
  if (tuples.empty()) return start;
  const Claim about_n(claim.text());  // the coordinates will change, and lose their names
  std::vector<bool> wins;
  for (std::int64_t n = 1; n <= scored_inputs; ++n)
    wins.push_back(about_n.is_true_at(Position{n}, options.budget));
  Scorer scorer(wins);
  if (!fits_scorer(start.game) || !scorer.calibrate(tuples))
    return prune_exactly(start, about_n, options);

  std::int64_t largest = 0;
  for (const Tuple& tuple : tuples)
    largest = std::max({largest, std::ranges::max(tuple), -std::ranges::min(tuple)});
  Workshop workshop(start, about_n, options);
  in_parallel(thread_count(options.threads), [&](unsigned thread) {
    Annealer annealer(scorer, options.seed * 1024 + thread, largest + 8, options.budget);
    workshop.work(annealer);
  });
  return workshop.best();
}

}  // namespace

std::variant<Shrunk, Ruling> shrink(const Game& game, const Claim& claim,
                                    const ShrinkOptions& options) {
  Ruling ruling = prove(game, claim, options.base, options.budget);
  if (ruling.verdict == Proof::Verdict::fails) return ruling;
  const bool is_proved = ruling.verdict == Proof::Verdict::proved;
  if (!is_proved) {
    const Question question{.game = game,
                            .box = Box(game, Range{1, shrink_range}),
                            .budget = options.budget,
                            .threads = options.threads};
    const Judgement judgement = verify(question, Statement::of(claim));
    if (judgement.verdict == Verification::Verdict::fails) return refutation(judgement);
    if (judgement.verdict == Verification::Verdict::undecided) return undecided(judgement.obstacle);
  }
  Shrunk best = improve({game, is_proved}, claim, options);
  best.game.expect = claim.text();
  best.game.range = best.is_proved ? std::nullopt : std::optional(Range{1, shrink_range});
  return best;
}

}  // namespace vecgame
