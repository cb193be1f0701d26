#include "runtime/proof/finder/theorem_finder.hpp"

#include <algorithm>
#include <functional>
#include <map>

#include "runtime/base/turns.hpp"
#include "runtime/proof/automata/claim_automaton.hpp"
#include "runtime/proof/checker/checker.hpp"
#include "runtime/proof/finder/formula_finder.hpp"
#include "runtime/proof/finder/period_claim.hpp"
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
constexpr std::uint64_t most_periodic_pairs = 1 << 22;
constexpr std::uint64_t most_periodic_bytes = 1 << 27;  // for the automaton of two heaps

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

// The claim of a period that shows soon, or null.
std::optional<std::string> claim_by_period(const Game& game, bool misere,
                                           const std::vector<std::string>& names,
                                           const Budget& budget) {
  const Period found = prove_period(game, misere ? PeriodMode::misere : PeriodMode::normal, budget,
                                    most_periodic_pairs);
  return found.table ? period_claim(*found.table, names, budget) : std::nullopt;
}

// Tries the sets that may be the whole winning set: that of a period of one heap, the claim itself,
// and the claim of a period of two heaps.
class WholeSets {
 public:
  WholeSets(const Game& game, const Subject& subject, bool misere, std::string known,
            const Budget& budget)
      : game_(game), subject_(subject), misere_(misere), budget_(budget), known_(std::move(known)) {
    if (game.dimension() == 1)
      period_ = prove_period(game, misere ? PeriodMode::misere : PeriodMode::normal, budget,
                             most_periodic_heaps)
                    .table;
    // Where only one heap is ever large, a plan needs an automaton of only one track.
    const auto is_large = [](const OpenRange& range) {
      return range.last.value_or(max_entry) > few_spelt_out;
    };
    may_repeat_ = known_.empty() && game.dimension() == 2 && !game.modulus &&
                  std::ranges::all_of(subject.ranges(), is_large);
  }

  // Null unless one of them is right.
  std::optional<Certificate> certify(int base, const Budget& share) try {
    if (period_)
      return certify_whole_set(game_, periodic_set(*period_, base, share), misere_, share);
    if (subject_.claim() && subject_.axes().size() == game_.dimension()) {
      if (auto found = certify_whole_set(game_, subject_.claimed(base, share), misere_, share))
        return found;
    }
    if (std::exchange(may_repeat_, false))
      known_ = claim_by_period(game_, misere_, {"x0", "x1"}, budget_).value_or("");
    if (known_.empty()) return std::nullopt;
    const Budget part = share.with_at_most_memory(most_periodic_bytes);
    return certify_whole_set(game_, where_true(known_, {base, game_.dimension()}, part), misere_,
                             share);
  } catch (const OutOfReach&) {
    share.check();  // if it was only too large, a plan may be smaller
    return std::nullopt;
  }

 private:
  const Game& game_;
  const Subject& subject_;
  bool misere_;
  const Budget& budget_;
  std::string known_;
  std::shared_ptr<const ProvedPeriod> period_;
  bool may_repeat_;
};

// The bases take turns at expressing the subject, and at certifying its whole winning set. If none
// has a certificate, `bases` keeps those that can express it.
Finding try_whole_set(WholeSets sets, const Subject& subject, std::vector<int>& bases,
                      const Budget& budget) {
  Turns turns(budget, bases.size());
  std::vector<Bid> bids(bases.size(), {.least_turn = first_turn_of_a_base});
  std::map<int, Obstacle> misfits;
  while (const std::optional<std::size_t> i = turns.next(bids)) {
    const Budget& share = turns.budget_of(*i);
    try {
      subject.asked(bases[*i], share);
      if (subject.claim()) subject.claimed(bases[*i], share);
      if (auto certificate = sets.certify(bases[*i], share)) return {std::move(certificate)};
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
    if (Finding whole = try_whole_set({game_, subject_, misere_, options_.winning_set, budget_},
                                      subject_, bases_, budget_);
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
  const Game& game = certificate.game;
  auto formula = FormulaFinder(asked.alphabet, subject.axis_names(), budget)
                     .formula(subject.proved(certificate, true, budget), asked);
  if (formula || game.dimension() > 2 || subject.axes().size() < game.dimension()) return formula;
  return claim_by_period(game, certificate.misere, subject.axis_names(), budget);
}

}  // namespace vecgame
