#include "runtime/tools/shrink/shrink.hpp"

#include <algorithm>
#include <chrono>
#include <iterator>
#include <map>
#include <mutex>
#include <utility>

#include "runtime/base/budget.hpp"
#include "runtime/base/parallel.hpp"
#include "runtime/solve/prove.hpp"
#include "runtime/tools/shrink/annealer.hpp"
#include "runtime/tools/shrink/scorer.hpp"

namespace vecgame {
namespace {

using Clock = std::chrono::steady_clock;
using Size = std::pair<std::size_t, std::size_t>;

// Far enough for the first few turns of a loop that halves.
constexpr std::int64_t scored_inputs = 66;
constexpr std::int64_t rechecked_inputs = 130;
// Without a proof, a claim is verified this far.
constexpr std::int64_t verified_inputs = 300;
constexpr std::uint64_t positions_per_input = 300'000;
// A tuple that was needed leaves a mess of choices, which is not worth following far.
constexpr std::uint64_t steps_per_input = 100'000;
constexpr std::chrono::seconds time_per_proof(30);
constexpr std::size_t pool_capacity = 64;

// The coordinates will change and lose their names, so a claim may name only n.
Claim about_n(const Claim& claim) {
  Game game({"n"}, {});
  claim.state_in(game);
  return Claim(game.expect, {}, "expect", game.definitions);
}

// What every game of the search must do.
class Target {
 public:
  Target(const Statement& statement, const ShrinkOptions& options)
      : statement_(statement.claim ? Statement::of(about_n(*statement.claim)) : statement),
        options_(options),
        last_(statement.claim ? verified_inputs : statement.usual_inputs.last) {}

  // The last input that is checked where there is no proof.
  std::int64_t last() const { return last_; }

  bool should_win(std::int64_t input) const { return *statement_.at({input}, options_.budget); }

  Verification verify_to(const Game& game, std::int64_t last, Engine engine,
                         std::uint64_t positions, unsigned threads = 1) const {
    return verify({game, Box(game, Range{1, std::min(last, last_)}),
                   options_.budget.with_at_most_positions(positions), engine, false, threads},
                  statement_);
  }

  Proof try_proof(Game game, const Budget& budget) const {
    if (!statement_.claim) return {};
    statement_.claim->state_in(game);
    return prove(game, Theorem{game.expect}, options_.base, budget);
  }

  // With the claim, and with the range if it is not proved.
  Shrunk labelled(Game game, bool is_proved) const {
    game.expect.clear();
    if (statement_.claim) statement_.claim->state_in(game);
    game.range = is_proved ? std::nullopt : std::optional(Range{1, last_});
    return {std::move(game), is_proved};
  }

 private:
  Statement statement_;
  const ShrinkOptions& options_;
  std::int64_t last_;
};

// Threads take games from pools, one for each size, and put back variants and smaller games. A pool
// holds games that passed the recheck. They are stepping stones; only `best_` must be certain.
class Workshop {
 public:
  Workshop(const Shrunk& start, const Target& target, const ShrinkOptions& options)
      : target_(target),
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
        if (each.empty() || !holds_up_to(game_of(each), rechecked_inputs) || !put(each, annealer))
          continue;
        // A proof can take long to fail, so proofs get at most half of the time.
        const Clock::time_point now = Clock::now();
        if (2 * certifying > now - begun) continue;
        certify(game_of(each));
        certifying += Clock::now() - now;
      }
    }
  }

  // The game becomes the best if it is smaller, and is as sure to be right.
  void certify(const Game& game) {
    const Proof::Verdict verdict =
        target_.try_proof(game, options_.budget.with_at_most_time(time_per_proof)).verdict;
    const bool is_proved = verdict == Proof::Verdict::proved;
    const bool is_good = is_proved || (verdict != Proof::Verdict::fails && !needs_proof() &&
                                       holds_up_to(game, target_.last()));
    const std::scoped_lock lock(mutex_);
    if (!is_good || (best_.is_proved && !is_proved) ||
        size_of(game.tuples()) >= size_of(best_.game.tuples()))
      return;
    best_ = target_.labelled(game, is_proved);
    if (options_.report) options_.report(best_);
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

  static Game game_of(const Tuples& tuples) {
    return {std::vector<std::string>(tuples[0].size()), tuples};
  }

  bool holds_up_to(const Game& game, std::int64_t last) const {
    const Engine engine = last > rechecked_inputs ? Engine::automatic : Engine::search;
    return target_.verify_to(game, last, engine, positions_per_input).verdict ==
           Verification::Verdict::holds;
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

  bool needs_proof() {
    const std::scoped_lock lock(mutex_);
    return best_.is_proved;
  }

  const Target& target_;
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

template <class Item>
std::vector<Item> without(std::vector<Item> items, std::size_t index) {
  items.erase(items.begin() + static_cast<std::ptrdiff_t>(index));
  return items;
}

Game without_tuple(const Game& game, std::size_t row) {
  return {game.coordinates(), without(game.tuples(), row), without(game.labels(), row)};
}

Game without_coordinate(const Game& game, std::size_t column) {
  std::vector<Tuple> tuples = game.tuples();
  for (Tuple& tuple : tuples) tuple = without(std::move(tuple), column);
  return {without(game.coordinates(), column), std::move(tuples), game.labels()};
}

// Shrinks a game that is too large or too slow for the annealer, by exact checks alone. It leaves
// out tuples, and then coordinates, for as long as the game stays right and the time lasts. It
// starts from the last, since a compiled game ends with its punishments, of which many are never
// needed.
Shrunk prune_exactly(Shrunk best, const Target& target, const ShrinkOptions& options) {
  const Budget& budget = options.budget;
  bool has_shrunk = true;
  const auto offer = [&](const Game& game) {
    if (target.verify_to(game, target.last(), Engine::leap, steps_per_input).verdict !=
        Verification::Verdict::holds)
      return;
    if (best.is_proved &&
        target.try_proof(game, budget.with_at_most_time(time_per_proof)).verdict !=
            Proof::Verdict::proved)
      return;
    best = target.labelled(game, best.is_proved);
    if (options.report) options.report(best);
    has_shrunk = true;
  };
  while (std::exchange(has_shrunk, false)) {
    for (std::size_t row = best.game.tuples().size();
         row-- > 0 && best.game.tuples().size() > 1 && budget.expired() == Limit::none;)
      offer(without_tuple(best.game, row));
    for (std::size_t column = best.game.dimension();
         column-- > 1 && budget.expired() == Limit::none;)
      offer(without_coordinate(best.game, column));
  }
  return best;
}

Shrunk take_offers(const Shrunk& start, const Target& target, const ShrinkOptions& options) {
  Workshop workshop(start, target, options);
  in_parallel(thread_count(options.threads), [&](unsigned thread) {
    options.seek(options.seed * 1024 + thread, [&](const Game& game) { workshop.certify(game); });
  });
  return workshop.best();
}

// Anneals if the scorer can follow the game, and otherwise only prunes it.
Shrunk improve(const Shrunk& start, const Target& target, const ShrinkOptions& options) {
  const Tuples& tuples = start.game.tuples();
  if (tuples.empty()) return start;
  if (options.seek) return take_offers(start, target, options);
  std::vector<bool> wins;
  for (std::int64_t n = 1; n <= std::min(scored_inputs, target.last()); ++n)
    wins.push_back(target.should_win(n));
  Scorer scorer(wins);
  if (!fits_scorer(start.game) || !scorer.calibrate(tuples))
    return prune_exactly(start, target, options);

  std::int64_t largest = 0;
  for (const Tuple& tuple : tuples)
    largest = std::max({largest, std::ranges::max(tuple), -std::ranges::min(tuple)});
  Workshop workshop(start, target, options);
  in_parallel(thread_count(options.threads), [&](unsigned thread) {
    Annealer annealer(scorer, options.seed * 1024 + thread, largest + 8, options.budget);
    workshop.work(annealer);
  });
  return workshop.best();
}

}  // namespace

std::variant<Shrunk, Proof> shrink(const Game& game, const Statement& statement,
                                   const ShrinkOptions& options) {
  const Target target(statement, options);
  Proof proof = target.try_proof(game, options.budget);
  if (proof.verdict == Proof::Verdict::fails) return proof;
  const bool is_proved = proof.verdict == Proof::Verdict::proved;
  if (!is_proved) {
    const Verification found = target.verify_to(game, target.last(), Engine::automatic,
                                                options.budget.max_positions(), options.threads);
    if (found.verdict == Verification::Verdict::fails) return refutation(found);
    if (found.verdict == Verification::Verdict::undecided)
      return undecided(found.effort.obstacle());
  }
  return improve(target.labelled(game, is_proved), target, options);
}

}  // namespace vecgame
