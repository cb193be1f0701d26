#include "runtime/proof/finder/theorem_finder.hpp"

#include <algorithm>
#include <functional>
#include <map>

#include "runtime/base/turns.hpp"
#include "runtime/proof/automata/claim_automaton.hpp"
#include "runtime/proof/checker/checker.hpp"
#include "runtime/proof/finder/formula_finder.hpp"
#include "runtime/proof/finder/period_finder.hpp"
#include "runtime/proof/finder/whole_set.hpp"

namespace vecgame {
namespace {

// Each base costs a guess from every table.
constexpr std::size_t most_bases = 5;

// So long that the likeliest base is the one used, unless it is slow.
constexpr double first_turn_of_a_base = 3e7;
constexpr std::size_t plans_rival = 0;
constexpr std::size_t loops_rival = 1;
// Most plans that succeed do so within their first turn. The loops start again in each of theirs.
constexpr double first_turn_of_plans = 3e8;
constexpr double first_turn_of_loops = 3e9;
constexpr double share_of_hinted_loops = 16;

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

// Null unless the whole winning set is at hand, from a period or from the claim, and is right.
std::optional<Certificate> from_whole_set(const Game& game, const Subject& subject,
                                          const Period& period, int base, bool misere,
                                          const Budget& budget) try {
  if (period.table)
    return certify_whole_set(game, periodic_set(*period.table, base, budget), misere, budget);
  if (!subject.claim() || subject.axes().size() < game.dimension()) return std::nullopt;
  return certify_whole_set(game, subject.claimed(base, budget), misere, budget);
} catch (const OutOfReach&) {
  budget.check();  // if it was only too large, a plan may be smaller
  return std::nullopt;
}

// The bases take turns at expressing the subject, and at certifying its whole winning set. If none
// has a certificate, `bases` keeps those that can express it.
Finding try_whole_set(const Game& game, const Subject& subject, std::vector<int>& bases,
                      bool misere, const Budget& budget) {
  const Period period = game.dimension() == 1
                            ? prove_period(game, misere ? PeriodMode::misere : PeriodMode::normal,
                                           budget, most_periodic_heaps)
                            : Period{};
  Turns turns(budget, bases.size());
  std::vector<Bid> bids(bases.size(), {.least_turn = first_turn_of_a_base});
  std::map<int, Obstacle> misfits;
  while (const std::optional<std::size_t> i = turns.next(bids)) {
    const Budget& share = turns.budget_of(*i);
    try {
      subject.asked(bases[*i], share);
      if (subject.claim()) subject.claimed(bases[*i], share);
      if (auto certificate = from_whole_set(game, subject, period, bases[*i], misere, share))
        return {std::move(certificate)};
    } catch (const OutOfReach& reach) {
      budget.check();
      if (turns.pauses(*i, reach.obstacle().limit)) continue;
      misfits[bases[*i]] = reach.obstacle();
    }
    bids[*i].weight = 0;
  }
  const Obstacle obstacle = misfits[bases[0]];
  std::erase_if(bases, [&](int base) { return !misfits[base].text.empty(); });
  return {{}, obstacle};
}

}  // namespace

void check_base(int base) {
  if (base != 0 && (base < 2 || base > max_base))
    throw Error("the base must be from 2 to " + std::to_string(max_base));
}

// A rule that takes b at once divides by b, and a game of such rules often repeats modulo the sum
// of two of them.
std::vector<int> bases_to_try(const Game& game, const Subject& subject, int chosen) {
  check_base(chosen);
  if (chosen != 0) return {chosen};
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

bool LemmaFinder::may_use(int base) const try {
  if (is_base_chosen_) return false;
  const Budget& share = turns_.budget_of(loops_rival);
  subject_.asked(base, share);
  if (subject_.claim()) subject_.claimed(base, share);
  return true;
} catch (const OutOfReach& reach) {
  if (reach.obstacle().limit == Limit::time) throw;
  return false;
}

// A plan gives the shorter proof, so it has the first turn, unless the author has given lemmas that
// only the loops can use.
void LemmaFinder::add_provers() {
  bases_.resize(std::min(bases_.size(), most_bases));
  const Domain narrow = planned_domain(subject_, most_spelt_out);
  const Domain wide = planned_domain(subject_, few_spelt_out);
  provers_.emplace_back(game_, narrow, bases_, misere_, turns_.budget_of(plans_rival));
  if (wide != narrow)
    provers_.emplace_back(game_, wide, bases_, misere_, turns_.budget_of(plans_rival));
  bids_[plans_rival] = {.least_turn = first_turn_of_plans};
  const double share = options_.hints.empty() ? 1 : share_of_hinted_loops;
  bids_[loops_rival] = {.weight = options_.uses_loops && !misere_ ? share : 0,
                        .least_turn = first_turn_of_loops};
  loop_prover_.emplace(game_, narrow, bases_, std::bind_front(&LemmaFinder::may_use, this),
                       std::move(options_.hints), turns_.budget_of(loops_rival), budget_);
}

Finding LemmaFinder::by_plans() {
  Finding finding = provers_.front().run();
  if (finding.certificate || provers_.size() == 1) return finding;
  Finding second = provers_.back().run();
  return second.certificate || second.obstacle.limit == Limit::time ? second : finding;
}

Finding LemmaFinder::run() {
  Finding finding = guess();
  if (!finding.certificate || is_checked_) return finding;
  const std::optional<std::string> flaw = find_flaw(*finding.certificate, budget_);
  return flaw ? Finding{{}, {.text = *flaw}} : std::move(finding);
}

Finding LemmaFinder::guess() {
  if (provers_.empty()) {
    if (Finding whole = try_whole_set(game_, subject_, bases_, misere_, budget_);
        whole.certificate || bases_.empty())
      return whole;
    add_provers();
  }
  while (const std::optional<std::size_t> rival = turns_.next(bids_)) {
    Finding finding = rival == plans_rival ? by_plans() : loop_prover_->run();
    is_checked_ = rival == plans_rival;
    if (finding.certificate) return finding;
    budget_.check();
    if (turns_.pauses(*rival, finding.obstacle.limit)) continue;
    obstacles_[*rival] = std::move(finding.obstacle);
    bids_[*rival].weight = 0;
  }
  return {{}, obstacles_[obstacles_[loops_rival].text.empty() ? plans_rival : loops_rival]};
}

std::optional<std::string> find_claim(const Certificate& certificate, const Subject& subject,
                                      const Budget& budget) {
  const Automaton asked = subject.asked(certificate.base, budget);
  return FormulaFinder(asked.alphabet, subject.axis_names(), budget)
      .formula(subject.proved(certificate, true, budget), asked);
}

}  // namespace vecgame
