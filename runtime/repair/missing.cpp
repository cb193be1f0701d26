#include "runtime/repair/missing.hpp"

#include <algorithm>
#include <set>

#include "runtime/search/strategy.hpp"

namespace vecgame {
namespace {

constexpr std::uint64_t most_sampled_positions = 200'000;
constexpr std::uint64_t positions_a_guess = 2000;
constexpr std::size_t most_states = 5000;
// The sum of the sizes of a guess's entries in the counters.
constexpr std::int64_t most_counter_change = 4;
constexpr std::uint64_t most_looks = 3'000'000;
constexpr std::size_t most_guesses = 100'000;

// A position's state is the position with 0 in the counters, which are the coordinates that grow
// past what any tuple could tell apart.
class Guesses {
 public:
  Guesses(const Game& game, bool misere, const Budget& budget)
      : game_(game),
        index_(game),
        search_(index_, budget.with_at_most_positions(most_sampled_positions), misere),
        entries_(game.dimension(), Range{-1, 1}) {
    for (const Tuple& tuple : game.tuples()) {
      for (std::size_t i = 0; i < tuple.size(); ++i)
        entries_[i] = {std::min(entries_[i].first, tuple[i] - 1),
                       std::max(entries_[i].last, tuple[i] + 1)};
    }
  }

  std::vector<Tuple> find(const Position& wrong, const std::vector<Position>& sample) && {
    learn_states(best_play(sample));
    std::vector<Position> losers = best_play({wrong});
    std::erase_if(losers,
                  [&](const Position& each) { return search_.solve(each) != Outcome::loss; });
    for (std::int64_t size = 0; size <= most_counter_change; ++size) {
      for (const Position& state : states_) {
        for (const Position& loser : losers) {
          Tuple tuple = state_of(loser);
          for (std::size_t i = 0; i < tuple.size(); ++i) tuple[i] = state[i] - tuple[i];
          if (std::ranges::equal(tuple, entries_, is_within)) try_counters(loser, tuple, 0, size);
          if (++looks_ > most_looks || found_.size() > most_guesses) return std::move(found_);
        }
        search_.budget().check();
      }
    }
    return std::move(found_);
  }

 private:
  static bool is_within(std::int64_t entry, Range range) {
    return range.first <= entry && entry <= range.last;
  }

  std::vector<Position> best_play(std::vector<Position> starts) {
    std::erase_if(
        starts, [&](const Position& start) { return search_.solve(start) == Outcome::undecided; });
    Strategy strategy(search_, 0);
    strategy.cover(starts);
    std::vector<Position> positions;
    for (const PositionGraph::Node& node : strategy.graph().nodes())
      positions.push_back(node.position);
    return positions;
  }

  Position state_of(Position position) const {
    for (const std::size_t counter : counters_) position[counter] = 0;
    return position;
  }

  // Without its tuple a state may be out of reach, but it is known by the tuples that leave it.
  void learn_states(const std::vector<Position>& positions) {
    for (std::size_t i = 0; i < game_.dimension(); ++i) {
      const std::int64_t small = 2 * std::max(-entries_[i].first, entries_[i].last);
      if (i == 0 ||
          std::ranges::any_of(positions, [&](const Position& each) { return each[i] > small; }))
        counters_.push_back(i);
    }
    std::set<Position> seen;
    const auto learn = [&](const Position& position) {
      Position state = state_of(position);
      if (std::ranges::min(state) >= 0 && seen.size() < most_states && seen.insert(state).second)
        states_.push_back(std::move(state));
    };
    for (const Position& position : positions) learn(position);
    const std::size_t reached = states_.size();
    for (const Tuple& tuple : game_.tuples()) {
      Position need = tuple;
      for (std::int64_t& entry : need) entry = std::max<std::int64_t>(0, -entry);
      learn(need);
    }
    for (std::size_t known = 0; known < reached; ++known) {
      search_.budget().check();
      for (const Tuple& tuple : game_.tuples()) {
        Position before = states_[known];
        for (std::size_t i = 0; i < before.size(); ++i) before[i] -= tuple[i];
        learn(before);
      }
    }
  }

  // Shares `size` among the counters from `next` on.
  void try_counters(const Position& loser, Tuple& tuple, std::size_t next, std::int64_t size) {
    if (size == 0) {
      ++looks_;
      if (!seen_.contains(tuple) && is_legal(loser, tuple) &&
          search_.solve(after(loser, tuple), positions_a_guess) == Outcome::loss) {
        seen_.insert(tuple);
        found_.push_back(tuple);
      }
      return;
    }
    if (next == counters_.size() || looks_ > most_looks) return;
    const std::size_t counter = counters_[next];
    for (std::int64_t entry = -size; entry <= size; ++entry) {
      tuple[counter] = entry;
      if (is_within(entry, entries_[counter]))
        try_counters(loser, tuple, next + 1, size - std::abs(entry));
    }
    tuple[counter] = 0;
  }

  const Game& game_;
  MoveIndex index_;
  Search search_;
  std::vector<Range> entries_;  // that a guess may have in each column
  std::vector<std::size_t> counters_;
  std::vector<Position> states_;  // the likeliest first
  std::uint64_t looks_ = 0;
  std::set<Tuple> seen_;
  std::vector<Tuple> found_;
};

}  // namespace

std::vector<Tuple> guess_missing_tuples(const Game& game, const Position& wrong,
                                        const std::vector<Position>& sample, bool misere,
                                        const Budget& budget) {
  return Guesses(game, misere, budget).find(wrong, sample);
}

}  // namespace vecgame
