// Guesses at a tuple that a game lacks.
#include <algorithm>
#include <numeric>
#include <set>

#include "runtime/engines/search/strategy.hpp"
#include "runtime/tools/repair/edits.hpp"

namespace vecgame {
namespace {

constexpr std::uint64_t most_sampled_positions = 200'000;
constexpr std::size_t most_states = 5000;
// The sum of the sizes of a guess's entries in the counters.
constexpr std::int64_t most_counter_change = 4;
constexpr std::uint64_t most_tries = 3'000'000;
constexpr std::size_t most_guesses = 100'000;

// A position's state is the position with 0 in the counters, which are the coordinates that grow
// past what any tuple could tell apart.
class TupleGuesser {
 public:
  TupleGuesser(const Game& game, bool misere, const Budget& budget)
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

  std::vector<Edit> find(const Position& wrong, const std::vector<Position>& sample) && {
    learn_states(best_play(sample));
    std::vector<Position> losers = best_play({wrong});
    std::erase_if(losers,
                  [&](const Position& each) { return search_.solve(each) != Outcome::loss; });
    const auto likely = std::span(states_).first(likely_states_);
    guess(losers, likely, counters_, most_counter_change);
    // The missing tuple may be the only one that makes some counter grow.
    std::vector<std::size_t> all(game_.dimension());
    std::iota(all.begin(), all.end(), 0);
    guess(losers, likely, all, most_counter_change - 1);
    guess(losers, std::span(states_).subspan(likely_states_), counters_, most_counter_change);
    return std::move(found_);
  }

 private:
  void guess(const std::vector<Position>& losers, std::span<const Position> states,
             std::span<const std::size_t> columns, std::int64_t most) {
    for (std::int64_t size = 0; size <= most; ++size) {
      for (const Position& state : states) {
        for (const Position& loser : losers) {
          Tuple tuple = state_of(loser);
          for (std::size_t i = 0; i < tuple.size(); ++i) tuple[i] = state[i] - tuple[i];
          if (std::ranges::equal(tuple, entries_, is_within)) vary(loser, tuple, columns, size);
          if (++tries_ > most_tries || found_.size() > most_guesses) return;
        }
        search_.budget().check();
      }
    }
  }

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
    likely_states_ = states_.size();
    for (std::size_t known = 0; known < reached; ++known) {
      search_.budget().check();
      for (const Tuple& tuple : game_.tuples()) {
        Position before = states_[known];
        for (std::size_t i = 0; i < before.size(); ++i) before[i] -= tuple[i];
        learn(before);
      }
    }
  }

  // Shares changes of so much in all among the columns.
  void vary(const Position& loser, Tuple& tuple, std::span<const std::size_t> columns,
            std::int64_t size) {
    if (size == 0) {
      ++tries_;
      if (is_legal(loser, tuple) && seen_.insert(tuple).second)
        found_.push_back({.kind = Edit::Kind::add, .tuples = {tuple}});
      return;
    }
    if (columns.empty() || tries_ > most_tries || found_.size() > most_guesses) return;
    std::int64_t& entry = tuple[columns[0]];
    for (std::int64_t change = -size; change <= size; ++change) {
      entry += change;
      if (is_within(entry, entries_[columns[0]]))
        vary(loser, tuple, columns.subspan(1), size - std::abs(change));
      entry -= change;
    }
  }

  const Game& game_;
  MoveIndex index_;
  Search search_;
  std::vector<Range> entries_;  // that a guess may have in each column
  std::vector<std::size_t> counters_;
  std::vector<Position> states_;
  std::size_t likely_states_ = 0;  // they come first
  std::uint64_t tries_ = 0;
  std::set<Tuple> seen_;
  std::vector<Edit> found_;
};

}  // namespace

std::vector<Edit> missing_tuples(const Game& game, const Position& wrong,
                                 const std::vector<Position>& sample, bool misere,
                                 const Budget& budget) {
  return TupleGuesser(game, misere, budget).find(wrong, sample);
}

}  // namespace vecgame
