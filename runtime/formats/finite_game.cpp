#include "runtime/formats/finite_game.hpp"

#include <algorithm>
#include <limits>

#include <fmt/format.h>
#include <vecgame/box.hpp>

#include "runtime/formats/open_family.hpp"

namespace vecgame {
namespace formats {

void BranchWalker::walk(std::size_t depth, const Steps& steps, bool wants_corners,
                        const std::function<void()>& visit) {
  const std::size_t variable = open_.moving[depth];
  const auto& [name, first, last] = open_.family.variables[variable];
  const std::function<void()> deeper = [&] { walk(depth + 1, steps, wants_corners, visit); };
  const std::function<void()>& next = depth + 1 == open_.moving.size() ? visit : deeper;
  const std::int64_t start = evaluator_.number(first);
  const std::int64_t end = last ? evaluator_.number(*last) : start + steps[variable];
  if (wants_corners) {
    if (last) evaluator_.for_each_value(variable, {start, start}, next);
    return evaluator_.for_each_value(variable, {end, end}, next);
  }
  const Range range{start, last ? end : end - 1};
  budget_.charge(first.place, range);
  evaluator_.for_each_value(variable, range, next);
}

void BranchWalker::for_each_tuple(const Steps& steps, const std::function<void()>& visit) {
  walk(0, steps, false, [&] {
    if (evaluator_.is_chosen()) visit();
  });
}

void BranchWalker::for_each_corner(const Steps& steps,
                                   const std::function<void(std::vector<BigInt>)>& visit) {
  walk(0, steps, true, [&] {
    std::vector<BigInt> corner;
    for (const PlacedFormula& entry : entries())
      corner.emplace_back(evaluator_.value(entry, entry.formula) *
                          (open_.family.is_subtracted ? -1 : 1));
    visit(std::move(corner));
  });
}

std::vector<std::vector<BigInt>> BranchWalker::corners(const Steps& steps, const Weights& weights) {
  std::vector<std::vector<BigInt>> all;
  for_each_corner(steps, [&](std::vector<BigInt> corner) {
    BigInt sum;
    for (std::size_t i = 0; i < weights.size(); ++i) sum += corner[i] * weights[i];
    all.emplace_back(std::move(corner)).push_back(std::move(sum));
  });
  return all;
}

bool is_below(const OpenFamily::Branch& branch, const std::vector<std::vector<BigInt>>& corners,
              const std::function<const BigInt&(std::size_t, std::size_t)>& floor) {
  for (std::size_t i = 0; i < branch.never_rises.size(); ++i) {
    bool are_all_below = branch.never_rises[i];
    for (std::size_t corner = 0; are_all_below && corner < corners.size(); ++corner)
      are_all_below = corners[corner][i] < floor(corner, i);
    if (are_all_below) return true;
  }
  return false;
}

namespace {

// Lists the tuples that take no more than play from a box can have.
class TupleLister {
 public:
  TupleLister(const OpenFamilies& game, const std::vector<Range>& ranges, const Budget& budget,
              Reservation& memory)
      : game_(game),
        budget_{budget.with_at_most_time(max_family_time), " for these positions"},
        memory_(memory),
        tuples_(game.rows.tuples()),
        labels_(game.rows.labels()) {
    BigInt weight;
    for (std::size_t i = 0; i < ranges.size(); ++i)
      weight += BigInt(ranges[i].last) * game.weights[i];
    for (std::size_t i = 0; i < ranges.size(); ++i) {
      floor_.emplace_back(game.is_added_to[i] ? BigInt(-weight / game.weights[i])
                                              : -ranges[i].last);
      least_.push_back(static_cast<std::int64_t>(
          std::max<BigInt>(floor_.back(), std::numeric_limits<std::int64_t>::min())));
    }
    floor_.emplace_back(-weight);
  }

  Game run() && {
    // The steps are found first, so that the tuples are not moved as their list grows.
    std::vector<Steps> all_steps;
    double expected = 0;
    for (const OpenFamily& open : game_.families) {
      for (const OpenFamily::Branch& branch : open.branches) {
        all_steps.push_back(steps_for(open, branch));
        if (!open.family.condition) expected += static_cast<double>(all_steps.back()[open.open[0]]);
      }
    }
    const auto room =
        tuples_.size() + static_cast<std::size_t>(std::min<double>(expected, max_tuples));
    tuples_.reserve(room);
    labels_.reserve(room);

    auto steps = all_steps.begin();
    for (const OpenFamily& open : game_.families) {
      for (const OpenFamily::Branch& branch : open.branches) {
        BranchWalker walker(open, branch, budget_);
        const Steps& own = *steps++;
        if (!branch.is_progression || !add_progression(open, walker, own))
          walker.for_each_tuple(own, [&] { add_current(open.family, walker); });
      }
      labels_.resize(tuples_.size(), open.family.label);
    }
    memory_.require(bytes_);
    return {game_.rows.coordinates(), std::move(tuples_), std::move(labels_)};
  }

 private:
  // For each open variable, the fewest steps from which on every tuple takes too much. The search
  // ends past max_family_values, where the walk refuses the range.
  Steps steps_for(const OpenFamily& open, const OpenFamily::Branch& branch) {
    BranchWalker walker(open, branch, budget_);
    Steps found(open.family.variables.size());
    for (const std::size_t variable : open.open) {
      const auto is_enough = [&](std::int64_t count) {
        Steps steps(found.size(), open.early_steps);
        steps[variable] = count;
        return count > std::int64_t{max_family_values} ||
               is_below(branch, walker.corners(steps, game_.weights),
                        [&](std::size_t, std::size_t i) -> auto& { return floor_[i]; });
      };
      std::int64_t low = open.early_steps;
      std::int64_t high = low;
      for (; !is_enough(high); high = 2 * high + 1) low = high + 1;
      while (low < high) {
        const std::int64_t middle = (low + high) / 2;
        if (is_enough(middle)) {
          high = middle;
        } else {
          low = middle + 1;
        }
      }
      found[variable] = high;
    }
    return found;
  }

  // The quick way, by additions. Returns false, with nothing added, if a number may be too large.
  bool add_progression(const OpenFamily& open, BranchWalker& walker, const Steps& steps) {
    const std::int64_t count = steps[open.open[0]];
    const std::vector<BigInt> first = walker.corners(Steps(steps.size()), game_.weights)[0];
    const std::vector<BigInt> end = walker.corners(steps, game_.weights)[0];
    Tuple tuple;
    Tuple step;
    for (std::size_t i = 0; i < least_.size(); ++i) {
      if (abs(first[i]) > max_entry || abs(end[i]) > max_entry) return false;
      tuple.push_back(static_cast<std::int64_t>(first[i]));
      step.push_back((static_cast<std::int64_t>(end[i]) - tuple[i]) / count);
    }
    budget_.charge(open.family.variables[open.open[0]].first.place, {1, count});
    for (std::int64_t done = 0; done < count; ++done) {
      if (std::ranges::equal(tuple, least_, std::greater_equal())) add(open.family, tuple);
      for (std::size_t i = 0; i < tuple.size(); ++i) tuple[i] += step[i];
    }
    return true;
  }

  void add_current(const Family& family, const BranchWalker& walker) {
    Tuple tuple(least_.size());
    for (std::size_t i = 0; i < tuple.size(); ++i) {
      const auto entry = walker.evaluator().entry_from(least_[i], walker.entries()[i]);
      if (!entry) return;
      tuple[i] = *entry;
    }
    add(family, std::move(tuple));
  }

  void add(const Family& family, Tuple tuple) {
    if (tuples_.size() == max_tuples || (tuples_.size() + 1) * tuple.size() > max_entries) {
      family.open_variable()->first.place.fail(fmt::format(
          "play from these positions can use more than {} tuples, which is the limit; ask about "
          "smaller ones",
          tuples_.size()));
    }
    // The allocator adds about two words to a tuple.
    bytes_ += sizeof(Tuple) + (tuple.size() + 2) * sizeof(std::int64_t) + sizeof(std::string) +
              family.label.size();
    if (tuples_.size() % 256 == 0) memory_.require(bytes_);
    tuples_.push_back(std::move(tuple));
  }

  const OpenFamilies& game_;
  FamilyBudget budget_;
  Reservation& memory_;
  std::uint64_t bytes_ = 0;
  std::vector<BigInt> floor_;  // below this an entry, or last the weighted sum, is never legal
  Tuple least_;                // the same for the entries, as far as words go
  std::vector<Tuple> tuples_;
  std::vector<std::string> labels_;
};

}  // namespace
}  // namespace formats

std::shared_ptr<const Game> finite_if_open(const Game& game, const std::vector<Range>& ranges,
                                           const Budget& budget) try {
  if (!game.is_open()) return nullptr;
  const Box box(game, ranges);
  struct Held {
    explicit Held(const Budget& budget) : memory(budget) {}
    Reservation memory;
    std::optional<Game> game;
  };
  const auto held = std::make_shared<Held>(budget);
  Game& finite = held->game.emplace(
      formats::TupleLister(*game.open_families, box.ranges(), budget, held->memory).run());
  finite.expect = game.expect;
  finite.definitions = game.definitions;
  finite.range = game.range;
  finite.modulus = game.modulus;
  return {held, &finite};
} catch (const Error&) {
  budget.check();  // the families are not slow if the caller's time is up
  throw;
}

Game finite_game(const Game& game, const std::vector<Range>& ranges) {
  const std::shared_ptr<const Game> finite = finite_if_open(game, ranges, Budget());
  return finite ? *finite : game;
}

void Game::refuse_as_open() const {
  const formats::PlacedFormula& first = open_families->families[0].family.open_variable()->first;
  first.place.fail(fmt::format(
      "this range is open, but the whole set of tuples is needed here; close it, as in {}..1000",
      first.text));
}

}  // namespace vecgame
