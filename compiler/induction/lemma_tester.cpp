#include "compiler/induction/lemma_tester.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <set>

#include <vecgame/box.hpp>
#include <vecgame/error.hpp>

namespace vecgame {
namespace {

// How far each register is tested, by the number of registers: a few thousand positions in all.
constexpr std::array<std::int64_t, 12> tested_sides{256, 32, 12, 6, 4, 3, 2, 1, 1, 1, 1, 1};

}  // namespace

LemmaTester::LemmaTester(const Machine& machine, StateSolver& solver, const Budget& budget)
    : machine_(machine), solver_(solver), budget_(budget) {
  const std::size_t count = machine.registers.size();
  if (count > tested_sides.size()) return;
  side_ = tested_sides[count - 1];
  const Box box(Game(std::vector<std::string>(count), {}), std::vector(count, Range{0, side_}));
  for (Position point = box.at(0); points_.size() < box.size(); box.advance(point))
    points_.push_back(point);
}

const Claim& LemmaTester::parsed(const std::string& formula) {
  return claims_.try_emplace(formula, formula, machine_.registers, "lemma", machine_.definitions)
      .first->second;
}

bool LemmaTester::says(const std::string& formula, const std::vector<BigInt>& registers) {
  return parsed(formula).formula().on_big_ints(registers, budget_) != 0;
}

const std::vector<bool>& LemmaTester::truths_of(const StateLemma& lemma) {
  const auto [entry, is_new] = truths_.try_emplace({lemma.state, lemma.mover});
  for (std::size_t i = 0; is_new && i < points_.size(); ++i) {
    const std::optional<bool> truth =
        solver_.first_wins(lemma.state, lemma.mover, {points_[i].begin(), points_[i].end()});
    if (!truth) break;
    entry->second.push_back(*truth);
  }
  return entry->second;
}

LemmaTester::Comparison LemmaTester::compare(const StateLemma& lemma, const std::string& formula) {
  const Claim& claim = parsed(formula);
  const std::vector<bool>& truths = truths_of(lemma);
  for (std::size_t i = 0; i < truths.size(); ++i) {
    if (truths[i] != claim.is_true_at(points_[i], budget_)) return {points_[i]};
  }
  return {std::nullopt, !truths.empty() && truths.size() == points_.size()};
}

std::vector<Position> LemmaTester::first_wins(const StateLemma& lemma) {
  constexpr std::size_t most_listed = 8;
  const std::vector<bool>& truths = truths_of(lemma);
  std::vector<Position> won;
  for (std::size_t i = 0; i < truths.size(); ++i) {
    if (truths[i]) won.push_back(points_[i]);
  }
  std::ranges::stable_sort(
      won, {}, [](const Position& each) { return std::reduce(each.begin(), each.end()); });
  won.resize(std::min(won.size(), most_listed));
  return won;
}

std::vector<std::size_t> LemmaTester::good_rules(const Induction& induction,
                                                 const StateLemma& lemma,
                                                 const std::vector<std::size_t>& legal,
                                                 const Position& point) {
  std::vector<std::size_t> good;
  for (const std::size_t number : legal) {
    const Rule& rule = machine_.states[lemma.state].rules[number];
    bool is_good = winner_after(rule, lemma.mover) == Player::first;
    if (rule.ending == Ending::go_to) {
      Position next = point;
      std::ranges::transform(point, rule.delta, next.begin(), std::plus{});
      const StateLemma& target = induction.of(rule.target, opponent(lemma.mover));
      is_good = parsed(target.formula).is_true_at(next, budget_);
    }
    if (is_good) good.push_back(number);
  }
  return good;
}

LemmaTester::StepTest LemmaTester::test_step(const Induction& induction, const StateLemma& lemma) {
  const Claim& claim = parsed(lemma.formula);
  const RegisterRanges everywhere(machine_.registers.size());
  std::set<std::vector<std::size_t>> choices;
  for (const auto& [ranges, legal] :
       split_by_rules(machine_.states[lemma.state], lemma.mover, everywhere, budget_)) {
    const std::vector<Position> samples = samples_within(ranges, side_);
    for (const std::size_t rule : legal) {
      if (samples.empty()) choices.insert({rule});
    }
    for (const Position& point : samples) {
      budget_.check();
      try {
        const std::vector<std::size_t> good = good_rules(induction, lemma, legal, point);
        const bool follows = lemma.mover == Player::first ? !good.empty() : good == legal;
        if (follows != claim.is_true_at(point, budget_)) return {point};
        if (follows) choices.insert(good);
      } catch (const Error&) {
        continue;  // A formula's values are too large here.
      }
    }
  }
  return {std::nullopt, {choices.begin(), choices.end()}};
}

}  // namespace vecgame
