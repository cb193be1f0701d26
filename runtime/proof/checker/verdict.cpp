#include "runtime/proof/checker/verdict.hpp"

#include <new>

#include <fmt/ranges.h>

#include "runtime/proof/checker/checker.hpp"
#include "runtime/proof/checker/subject.hpp"

namespace vecgame {
namespace {

Proof invalid(std::string reason) {
  return {.verdict = Proof::Verdict::invalid, .reason = std::move(reason)};
}

// Compares the lemmas, which are known to be true, with the theorem.
Proof conclude(const Certificate& certificate, const Budget& budget) {
  const Theorem theorem = certificate.theorem();
  const Subject subject(certificate.game, theorem);
  if (!subject.is_read_by(certificate))
    return invalid("a coordinate varies in the domain, but is not a counter");
  const Automaton asked = subject.asked(certificate.base, budget);
  if (is_empty(asked, budget)) return invalid("the filter is false at every position");

  // A theorem without a claim says only that the lemmas decide every position.
  const Automaton claimed = subject.claim() ? subject.claimed(certificate.base, budget)
                                            : subject.proved(certificate, true, budget);
  const auto counterexample = subject.least_counterexample(certificate, claimed, asked, budget);
  if (!counterexample) return {.verdict = Proof::Verdict::proved, .claim = theorem.claim};
  Proof failure = failure_at(theorem, counterexample->position, counterexample->found);
  if (failure.found != Outcome::undecided) return failure;
  return invalid(fmt::format("the lemmas say nothing of {}{}", theorem.domain.empty() ? "n = " : "",
                             failure.counterexample));
}

}  // namespace

Proof failure_at(const Theorem& theorem, std::vector<BigInt> position, Outcome found) {
  Proof failure{.verdict = Proof::Verdict::fails, .found = found};
  for (const BigInt& value : position) failure.position.push_back(value.str());
  failure.counterexample = theorem.domain.empty()
                               ? failure.position[0]
                               : fmt::format("({})", fmt::join(failure.position, ", "));
  failure.coordinates = std::move(position);
  return failure;
}

Proof undecided(const Obstacle& obstacle) {
  return {.reason = obstacle.text, .limit = obstacle.limit};
}

Period undecided_period(const Obstacle& obstacle) {
  return {.reason = obstacle.text, .limit = obstacle.limit};
}

Proof check(const Certificate& certificate, const Budget& budget) try {
  if (auto flaw = find_domain_flaw(certificate.theorem(), certificate.game)) return invalid(*flaw);
  if (auto flaw = find_flaw(certificate, budget)) return invalid(*flaw);
  return conclude(certificate, budget);
} catch (const OutOfReach& reach) {
  return undecided(reach.obstacle());
}

Period check(PeriodCertificate certificate, const Budget& budget) try {
  const auto table = std::make_shared<const ProvedPeriod>(std::move(certificate), budget);
  const PeriodCertificate& proved = table->certificate();
  Period period{.verdict = Proof::Verdict::proved,
                .period = static_cast<std::uint64_t>(proved.period),
                .preperiod = static_cast<std::uint64_t>(proved.preperiod),
                .positions = table->positions(),
                .weights = {proved.weights.x, proved.weights.y},
                .levels = table->levels(),
                .table = table};
  for (const auto [x, y] : proved.rays) period.rays.push_back({x, y});
  for (std::size_t i = 0; i < proved.borders.size(); ++i) {
    const auto [entry, exit] = proved.sector(i);
    period.sectors.push_back({{{entry.normal.x, entry.normal.y, entry.bound},
                               {exit.normal.x, exit.normal.y, exit.bound}}});
  }
  return period;
} catch (const PeriodFlaw& flaw) {
  return {.verdict = Proof::Verdict::invalid, .reason = flaw.what()};
} catch (const OutOfReach& reach) {
  return undecided_period(reach.obstacle());
} catch (const std::bad_alloc&) {
  return undecided_period(obstacle_of(Limit::memory));
}

Proof check(std::string_view certificate, std::string_view name, const Limits& limits) {
  AnyCertificate read = read_any_certificate(Source(name, certificate));
  if (const auto* lemmas = std::get_if<Certificate>(&read)) return check(*lemmas, Budget(limits));
  const Period period = check(std::get<PeriodCertificate>(std::move(read)), Budget(limits));
  return {.verdict = period.verdict, .reason = period.reason, .limit = period.limit};
}

}  // namespace vecgame
