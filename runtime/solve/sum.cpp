#include "runtime/solve/sum.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "runtime/game/weights.hpp"
#include "runtime/game/window.hpp"
#include "runtime/proof/checker/periods/proved_period.hpp"
#include "runtime/solve/scheduler.hpp"

namespace vecgame {
namespace {

// A table is quicker to read than a period, so up to this size one is always made.
constexpr std::uint64_t most_copied_values = 1 << 16;

std::size_t first_touched(const Tuple& tuple) {
  return std::ranges::find_if(tuple, [](std::int64_t entry) { return entry != 0; }) - tuple.begin();
}

std::vector<HeapGroup> make_groups(const Question& question) {
  std::vector<HeapGroup> groups;
  std::vector<std::size_t> group_of(question.game.dimension());
  for (std::vector<std::size_t>& coordinates : split_heaps(question)) {
    for (const std::size_t coordinate : coordinates) group_of[coordinate] = groups.size();
    groups.push_back({std::move(coordinates)});
  }
  if (groups.empty()) return groups;
  std::vector<std::vector<Tuple>> tuples(groups.size());
  for (const Tuple& tuple : question.game.tuples()) {
    const std::size_t number = group_of[first_touched(tuple)];
    tuples[number].push_back(groups[number].part_of(tuple));
  }
  for (std::size_t i = 0; i < groups.size(); ++i) {
    std::size_t alike = 0;
    while (alike < i && groups[alike].rules->game.tuples() != tuples[i]) ++alike;
    groups[i].rules =
        alike < i ? groups[alike].rules
                  : std::make_shared<HeapGroup::Rules>(HeapGroup::Rules{Game(
                        groups[i].part_of(question.game.coordinates()), std::move(tuples[i]))});
  }
  return groups;
}

}  // namespace

std::vector<std::vector<std::size_t>> split_heaps(const Question& question) {
  if (question.misere || question.by_rules) return {};
  // Each coordinate has the number of its group, which is one of that group's coordinates.
  const std::size_t dimension = question.game.dimension();
  std::vector<std::size_t> numbers(dimension);
  std::iota(numbers.begin(), numbers.end(), 0);
  std::vector<bool> is_touched(dimension);
  std::size_t apart = dimension;
  for (const Tuple& tuple : question.game.tuples()) {
    const std::size_t first = first_touched(tuple);
    if (first == dimension) return {};  // a pass is a cycle
    for (std::size_t i = first; i < dimension; ++i) {
      if (tuple[i] == 0) continue;
      is_touched[i] = true;
      if (numbers[i] == numbers[first]) continue;
      const auto [kept, dropped] = std::minmax({numbers[i], numbers[first]});
      std::ranges::replace(numbers, dropped, kept);
      --apart;
    }
    if (apart == 1) return {};
  }
  std::vector<std::vector<std::size_t>> groups(dimension);
  for (std::size_t i = 0; i < dimension; ++i) {
    if (is_touched[i]) groups[numbers[i]].push_back(i);
  }
  std::erase_if(groups, [](const auto& group) { return group.empty(); });
  // A lone group gains only if it may then have a period.
  if (groups.size() == 1 && (groups[0].size() > 2 || dimension <= 2)) return {};
  return groups;
}

// Play must end from every position exactly if there are positive weights that each tuple lowers.
void find_groups(std::vector<HeapGroup>& groups, const Question& question, const Budget& budget) {
  const auto refuse = [&](const std::string& reason) {
    if (question.engine == Engine::sum) throw Error("this is no sum, since " + reason);
    throw OutOfReach(reason);
  };
  if (question.misere) refuse("nim-values are for normal play, not misere");
  if (groups.empty()) groups = make_groups(question);
  if (groups.empty()) refuse("its heaps do not fall into groups that no tuple joins");
  for (const HeapGroup& group : groups) {
    auto& [game, findings, must_end] = *group.rules;
    must_end = must_end || find_weights(game.dimension(), game.tuples(), budget).has_value();
    if (!must_end) refuse("play with the heap " + game.coordinates()[0] + " may go on for ever");
  }
}

Totals HeapGroup::ask(const Question& whole, const Budget& budget, const Box& box,
                      const ValueSink& sink) const {
  Question question = whole.about(rules->game, box);
  question.budget = budget;
  question.engine = Engine::automatic;
  question.wants_values = true;
  if (coordinates[0] == 0) question.offset = whole.offset;
  bool has_stopped = false;
  const ValueSink watched = [&](std::span<const NimValue> values) {
    has_stopped = !sink(values);
    return !has_stopped;
  };
  Totals totals = decide(question, {.values = sink ? watched : sink}, rules->findings);
  if (totals.undecided == 0 || has_stopped) return totals;
  budget.check();
  throw OutOfReach(totals.effort.reason, totals.effort.limit);
}

GroupTable::GroupTable(const HeapGroup& group, const Question& whole, const Budget& budget, Box box)
    : box_(std::move(box)), memory_(budget) {
  const std::shared_ptr<const ProvedPeriod>& period = group.rules->findings.period;
  const auto needs_table = [&] {
    return !period || box_.size() <= most_copied_values || whole.offset != 0;
  };
  const auto keep = [&](std::span<const NimValue> more) {
    if (!needs_table()) return false;
    // The table grows as the values come, since a period may yet make it needless.
    if (const std::uint64_t size = values_.size() + more.size(); size > values_.capacity()) {
      const std::uint64_t capacity = std::min(4 * size, box_.size());
      memory_.require((capacity + values_.size()) * sizeof(NimValue));
      values_.reserve(static_cast<std::size_t>(capacity));
    }
    values_.insert(values_.end(), more.begin(), more.end());
    return true;
  };
  if (needs_table()) engine_ = group.ask(whole, budget, box_, keep).effort.engine;
  if (!needs_table()) {
    period_ = period;
    values_ = std::vector<NimValue>();
  }
  memory_.record(values_.capacity() * sizeof(NimValue));
}

void GroupTable::read_run(const Position& first, std::span<NimValue> values) const {
  if (period_) return period_->read_run(first, box_.axis(), values);
  const auto index = static_cast<std::ptrdiff_t>(*index_in(box_.ranges(), first));
  std::copy_n(values_.begin() + index, values.size(), values.begin());
}

NimValue GroupTable::at(const Position& position) const {
  return period_ ? period_->value(position)
                 : values_[static_cast<std::size_t>(*index_in(box_.ranges(), position))];
}

}  // namespace vecgame
