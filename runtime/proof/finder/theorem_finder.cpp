#include "runtime/proof/finder/theorem_finder.hpp"

#include <algorithm>

#include "runtime/proof/automata/claim_automaton.hpp"
#include "runtime/proof/finder/formula_finder.hpp"
#include "runtime/proof/finder/period_finder.hpp"
#include "runtime/proof/finder/whole_set.hpp"

namespace vecgame {
namespace {

// Each base costs a guess from every table.
constexpr std::size_t most_bases = 5;

// A period that needs a longer table has too large an automaton.
constexpr std::uint64_t most_periodic_heaps = 1 << 20;

// A plan spells out each value of a fixed coordinate. It sets one free that is above the first of
// these, and if that fails, above the second.
constexpr std::int64_t most_spelt_out = 4096;
constexpr std::int64_t few_spelt_out = 8;

Domain planned_domain(const Subject& subject, std::int64_t most_fixed) {
  Domain domain;
  for (const auto& [first, last] : subject.ranges()) {
    const std::int64_t least = first > most_fixed ? 0 : first;
    domain.push_back({least, last == least ? least : max_entry});
  }
  return domain;
}

std::optional<Certificate> from_whole_set(const Game& game, const Subject& subject, int base,
                                          bool misere, const Budget& budget) try {
  if (game.dimension() == 1) {
    const PeriodMode mode = misere ? PeriodMode::misere : PeriodMode::normal;
    if (const auto period = prove_period(game, mode, budget, most_periodic_heaps).table)
      return certify_whole_set(game, periodic_set(*period, base, budget), misere, budget);
  }
  if (!subject.claim() || subject.axes().size() < game.dimension()) return std::nullopt;
  return certify_whole_set(game, subject.claimed(base, budget), misere, budget);
} catch (const OutOfReach&) {
  budget.check();  // if it was only too large, a plan may be smaller
  return std::nullopt;
}

}  // namespace

// A rule that takes b at once divides by b, and a game of such rules often repeats modulo the sum
// of two of them.
std::vector<int> suggested_bases(const Game& game, const Subject& subject) {
  std::vector<int> bases;
  const auto suggest = [&](std::int64_t base) {
    if (2 <= base && base <= max_base && std::ranges::count(bases, base) == 0)
      bases.push_back(static_cast<int>(base));
  };
  for (const std::optional<Claim>& condition : {subject.claim(), subject.filter()}) {
    if (condition) std::ranges::for_each(bases_for(*condition), suggest);
  }
  suggest(2);
  std::vector<std::int64_t> takes;
  for (const std::size_t axis : subject.axes()) {
    for (const Tuple& tuple : game.tuples()) {
      if (tuple[axis] < 0) takes.push_back(-tuple[axis]);
    }
  }
  std::ranges::sort(takes);
  if (!takes.empty()) takes.push_back(takes.front() + takes.back());
  for (const std::int64_t take : takes) {
    if ((take & (take - 1)) != 0) suggest(take);  // base 2 serves for its own powers
  }
  return bases;
}

Finding find_lemmas(const Game& game, const Subject& subject, const std::vector<int>& bases,
                    bool misere, const Budget& budget) {
  std::vector<int> fitting;
  std::optional<Obstacle> misfit;
  for (const int base : bases) {
    try {
      subject.asked(base, budget);
      if (subject.claim()) subject.claimed(base, budget);
    } catch (const OutOfReach& reach) {
      budget.check();
      if (!misfit) misfit = reach.obstacle();
      continue;
    }
    if (auto certificate = from_whole_set(game, subject, base, misere, budget))
      return {std::move(certificate)};
    fitting.push_back(base);
    if (fitting.size() == most_bases) break;
  }
  if (fitting.empty()) return {{}, misfit.value()};
  const Domain narrow = planned_domain(subject, most_spelt_out);
  const Domain wide = planned_domain(subject, few_spelt_out);
  Finding finding = find_certificate(game, narrow, fitting, misere, budget);
  if (finding.certificate || wide == narrow) return finding;
  Finding second = find_certificate(game, wide, fitting, misere, budget);
  budget.check();
  return second.certificate ? second : finding;
}

std::optional<std::string> find_claim(const Certificate& certificate, const Subject& subject,
                                      const Budget& budget) {
  const Automaton asked = subject.asked(certificate.base, budget);
  return FormulaFinder(asked.alphabet, subject.axis_names(), budget)
      .formula(subject.proved(certificate, true, budget), asked);
}

}  // namespace vecgame
