#include "runtime/solve/prove.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>
#include <vecgame/period.hpp>

#include "runtime/game/notation.hpp"
#include "runtime/proof/finder/period_claim.hpp"
#include "runtime/proof/finder/period_finder.hpp"
#include "runtime/proof/finder/theorem_finder.hpp"

namespace vecgame {
namespace {

// Most false claims fail early, and without a proof a few more positions are worth a look.
constexpr std::int64_t starts_before_proving = 32;
constexpr std::int64_t starts_without_proof = 256;
constexpr std::uint64_t positions_per_start = 200'000;

Range first_values(OpenRange range, std::int64_t count) {
  return {range.first, std::min(range.first + count - 1, range.last.value_or(max_entry))};
}

// Up to `count` positions, with which the domain begins in lexicographic order.
std::vector<Range> beginning_of(const Subject& subject, std::int64_t count) {
  std::vector<Range> box(subject.ranges().size());
  for (std::size_t i = box.size(); i-- > 0;) {
    box[i] = first_values(subject.ranges()[i], count);
    count = box[i].last == subject.ranges()[i].last ? count / (box[i].last - box[i].first + 1) : 1;
  }
  return box;
}

// About `count` positions, with as many values on each axis.
std::vector<Range> corner_of(const Subject& subject, std::int64_t count) {
  const auto side =
      static_cast<std::int64_t>(std::pow(count, 1.0 / static_cast<double>(subject.axes().size())));
  std::vector<Range> box;
  for (const OpenRange& range : subject.ranges()) box.push_back(first_values(range, side));
  return box;
}

std::optional<Proof> failure_in(std::vector<Range> box, const Game& game, const Subject& subject,
                                const Theorem& theorem, const Budget& budget) {
  if (!subject.claim()) return std::nullopt;
  Statement statement =
      theorem.values ? Statement::of_values(*subject.claim()) : Statement::of(*subject.claim());
  statement.filter = subject.filter();
  const Question question{game, Box(game, std::move(box)),
                          budget.with_at_most_positions(positions_per_start), Engine::search,
                          theorem.misere};
  const Verification result = verify(question, statement);
  if (result.verdict != Verification::Verdict::fails) return std::nullopt;
  return refutation(result, theorem);
}

// The theorem about the tuples that gives a program's outcomes; see as_played().
Theorem played_theorem(Theorem theorem, const Game& game) {
  const Subject subject(game, theorem);
  std::vector<Range> named;
  for (const auto& [first, last] : subject.ranges())
    named.push_back({first, last.value_or(max_entry)});
  const std::vector<Range> played = as_played(game, named);
  if (theorem.misere || played == named) return theorem;
  for (const std::optional<Claim>& condition : {subject.claim(), subject.filter()}) {
    if (condition && std::ranges::any_of(condition->columns(),
                                         [&](std::size_t i) { return played[i] != named[i]; }))
      throw Error("the position gives only registers, so an expression may name only registers");
  }
  for (std::size_t i = 0; i < played.size(); ++i) {
    if (played[i] != named[i]) theorem.domain[i] = {played[i].first, played[i].last};
  }
  return theorem;
}

class Trial {
 public:
  Trial(const Game& game, const Theorem& theorem, int base, const Budget& budget,
        const FinderOptions& options)
      : game_(game),
        theorem_(theorem),
        subject_(game, theorem),
        budget_(budget),
        base_(base),
        options_(options) {
    check_base(base);
  }

  Proof run() const {
    if (auto failure = first_failure(beginning_of(subject_, starts_before_proving)))
      return *failure;
    Proof proof = find_and_check();
    if (proof.verdict != Proof::Verdict::undecided) return proof;
    if (auto failure = first_failure(beginning_of(subject_, starts_without_proof))) return *failure;
    if (subject_.axes().size() == 1) return proof;
    if (const auto failure = first_failure(corner_of(subject_, starts_without_proof))) {
      proof.reason =
          fmt::format("the claim is false at {}, but its least counterexample is unknown: {}",
                      failure->counterexample, proof.reason);
    }
    return proof;
  }

 private:
  std::optional<Proof> first_failure(std::vector<Range> box) const {
    return failure_in(std::move(box), game_, subject_, theorem_, budget_);
  }

  void refuse_empty_filter() const {
    for (const int base : bases_to_try(game_, subject_, base_)) {
      try {
        if (is_empty(subject_.asked(base, budget_), budget_)) throw EmptyFilter();
        return;
      } catch (const OutOfReach&) {
        budget_.check();  // another base may express it
      }
    }
  }

  // The checker will rule on a formula as on any claim. Without one, the lemmas still stand.
  std::string claim_for(const Certificate& certificate) const try {
    Theorem found = theorem_;
    found.claim = find_claim(certificate, subject_, budget_).value_or("");
    if (found.claim.empty()) return "";
    const Subject subject(game_, found);
    const Automaton claimed = subject.claimed(certificate.base, budget_);
    const Automaton asked = subject.asked(certificate.base, budget_);
    return subject.least_counterexample(certificate, claimed, asked, budget_) ? "" : found.claim;
  } catch (const OutOfReach&) {
    return "";
  } catch (const Error&) {
    return "";  // a coordinate's name need not be one that an expression can spell
  }

  Proof find_and_check() const try {
    if (subject_.filter()) refuse_empty_filter();
    auto [certificate, obstacle] =
        LemmaFinder(game_, subject_, base_, theorem_.misere, budget_, options_).guess();
    if (!certificate) return undecided(obstacle);
    certificate->domain = theorem_.domain;
    certificate->filter = theorem_.filter;
    certificate->claim = subject_.claim() ? theorem_.claim : claim_for(*certificate);
    Proof proof = check(*certificate, budget_);
    if (proof.verdict == Proof::Verdict::invalid) return undecided({.text = proof.reason});
    if (proof.verdict == Proof::Verdict::undecided) return proof;
    proof.certificate = write_certificate(*certificate);
    proof.lemmas = std::make_shared<const Certificate>(std::move(*certificate));
    return proof;
  } catch (const OutOfReach& reach) {
    return undecided(reach.obstacle());
  }

  const Game& game_;
  const Theorem& theorem_;
  Subject subject_;
  const Budget& budget_;
  int base_;
  const FinderOptions& options_;
};

}  // namespace

Proof refutation(const Verification& failure, const Theorem& theorem) {
  Proof proof =
      failure_at(theorem, {failure.position.begin(), failure.position.end()}, failure.found);
  proof.expected_value = failure.expected_value;
  proof.found_value = failure.found_value;
  return proof;
}

std::optional<Proof> early_failure(const Game& game, const Theorem& theorem, const Budget& budget) {
  const Subject subject(game, theorem);
  return failure_in(beginning_of(subject, starts_without_proof), game, subject, theorem, budget);
}

// A counterexample is named as the domain was.
Proof prove(const Game& game, const Theorem& theorem, int base, const Budget& budget,
            const FinderOptions& options) {
  game.require_finite();
  if (theorem.values) return prove_values(game, theorem, base, budget);
  const Theorem played = played_theorem(theorem, game);
  Proof proof = Trial(game, played, base, budget, options).run();
  if (proof.verdict != Proof::Verdict::fails || played.domain == theorem.domain) return proof;
  for (std::size_t i = 0; i < game.dimension(); ++i)
    proof.coordinates[i] -= states_of(game).start[i];
  return failure_at(theorem, proof.coordinates, proof.found);
}

Automaton winning_inputs(const Game& game, bool misere, int base, const Budget& budget) {
  const Subject subject(game, {});
  const auto [certificate, obstacle] = LemmaFinder(game, subject, base, misere, budget).run();
  if (!certificate) throw OutOfReach(obstacle.text, obstacle.limit);
  return minimise(subject.proved(*certificate, true, budget), budget);
}

Proof prove(const Game& game, std::string_view claim, const ProveOptions& options) {
  // An empty claim is malformed here, though a theorem may have none.
  const Theorem theorem{
      Claim::about_inputs(claim, game.coordinates(), "expect", game.definitions).text()};
  return prove(game, theorem, options.base, Budget(options.limits));
}

Proof prove(const Game& game, const Theorem& theorem, const Limits& limits,
            std::optional<int> base) {
  return prove(game, theorem, base.value_or(0), Budget(limits));
}

void add_claim(Period& period, const Budget& budget) try {
  if (!period.table) return;
  std::vector<std::string> names = period.table->certificate().game.coordinates();
  if (names.size() == 1) names = {"n"};
  period.claim = period_claim(*period.table, names, budget.with_grace()).value_or("");
} catch (const OutOfReach&) {
  period.claim.clear();  // the period stands without it
}

Period period(const Game& game, const PeriodOptions& options) {
  const Budget budget(options.limits);
  Period found = prove_period(game, options.mode, budget, options.limits.max_positions);
  if (options.wants_claim) add_claim(found, budget);
  if (found.table) found.certificate = write_certificate(found.table->certificate());
  found.table.reset();  // a survey keeps many results, and a table may be large
  return found;
}

}  // namespace vecgame
