#include "compiler/induction/rule_cases.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "compiler/machine/rules.hpp"

namespace vecgame {
namespace {

// A formula with a quantifier takes time in proportion to its values, or worse.
constexpr std::int64_t max_sampled_register = 2000;
constexpr std::size_t max_samples = 5000;

bool allows(const Rule& rule, std::size_t index, std::int64_t value) {
  return value >= -rule.delta[index] && std::ranges::all_of(rule.guard, [&](const Test& test) {
           return test.register_index != index || compares(value, test.comparison, test.bound);
         });
}

// The values of a register, past the first of its range, at which the rule begins or ceases to
// allow it.
std::vector<std::int64_t> cuts_of(const Rule& rule, std::size_t index, const OpenRange& range) {
  std::vector<std::int64_t> cuts{-rule.delta[index]};
  for (const Test& test : rule.guard) {
    if (test.register_index == index) cuts.insert(cuts.end(), {test.bound, test.bound + 1});
  }
  std::erase_if(cuts, [&](std::int64_t cut) {
    return cut <= range.first || cut > range.last.value_or(cut) ||
           allows(rule, index, cut) == allows(rule, index, cut - 1);
  });
  return cuts;
}

// The rule is legal in part of the ranges. The upper half comes last.
std::pair<RegisterRanges, RegisterRanges> halves_for(const Rule& rule,
                                                     const RegisterRanges& ranges) {
  std::size_t index = 0;
  while (cuts_of(rule, index, ranges[index]).empty()) ++index;
  const std::int64_t cut = std::ranges::max(cuts_of(rule, index, ranges[index]));
  std::pair halves(ranges, ranges);
  halves.first[index].last = cut - 1;
  halves.second[index].first = cut;
  return halves;
}

}  // namespace

Extent where_legal(const Rule& rule, const RegisterRanges& ranges) {
  Extent extent = Extent::everywhere;
  for (std::size_t i = 0; i < ranges.size(); ++i) {
    if (!cuts_of(rule, i, ranges[i]).empty()) {
      extent = Extent::partly;
    } else if (!allows(rule, i, ranges[i].first)) {
      return Extent::nowhere;
    }
  }
  return extent;
}

std::vector<RuleCase> split_by_rules(const State& state, std::optional<Player> mover,
                                     const RegisterRanges& ranges, const Budget& budget) {
  std::vector<RuleCase> cases;
  for (std::vector<RegisterRanges> pending{ranges}; !pending.empty();) {
    budget.check();
    if (cases.size() + pending.size() > max_rule_cases)
      throw OutOfReach(
          fmt::format("state {} needs more than {} cases", state.name, max_rule_cases));
    RuleCase next{std::move(pending.back())};
    pending.pop_back();
    const Rule* open = nullptr;
    for (std::size_t i = 0; i < state.rules.size(); ++i) {
      const Rule& rule = state.rules[i];
      const Extent extent = where_legal(rule, next.ranges);
      if (extent == Extent::partly && open == nullptr) open = &rule;
      if (extent != Extent::everywhere) continue;
      next.rules.push_back(i);
      if (mover && winner_after(rule, *mover) == mover) {
        next.rules = {i};
        open = nullptr;
        break;
      }
    }
    if (open == nullptr) {
      cases.push_back(std::move(next));
    } else {
      auto [lower, upper] = halves_for(*open, next.ranges);
      pending.push_back(std::move(lower));
      pending.push_back(std::move(upper));
    }
  }
  return cases;
}

std::vector<Position> samples_within(const RegisterRanges& ranges, std::int64_t side) {
  Position corner;
  for (const OpenRange& range : ranges) corner.push_back(range.first);
  if (std::ranges::max(corner) > max_sampled_register) return {};
  std::vector<Position> points{corner};
  for (std::size_t i = 0; i < ranges.size(); ++i) {
    const std::int64_t wanted = std::max(side, corner[i] + 1);
    const std::int64_t last = std::min(wanted, ranges[i].last.value_or(wanted));
    // With very many registers, the later ones are varied one at a time.
    const auto values = static_cast<std::size_t>(last - corner[i] + 1);
    const std::size_t count = points.size() * values <= max_samples ? points.size() : 1;
    for (std::int64_t value = corner[i] + 1; value <= last; ++value) {
      for (std::size_t old = 0; old < count; ++old) {
        Position point = points[old];
        point[i] = value;
        points.push_back(std::move(point));
      }
    }
  }
  return points;
}

}  // namespace vecgame
