#include "runtime/proof/checker/verdict.hpp"

#include <algorithm>
#include <new>

#include <fmt/ranges.h>

#include "runtime/proof/checker/checker.hpp"
#include "runtime/proof/checker/subject.hpp"

namespace vecgame {
namespace {

Ruling invalid(std::string reason) {
  return {{.verdict = Proof::Verdict::invalid, .reason = std::move(reason)}};
}

// The lemmas are true. Do they say what the theorem does?
Ruling conclude(const Certificate& certificate, const Budget& budget) {
  const Theorem theorem = certificate.theorem();
  const Subject subject(certificate.game, theorem);
  if (!std::ranges::includes(certificate.counters, subject.axes()))
    return invalid("a coordinate varies in the domain, but is not a counter");
  const Automaton asked = subject.asked(certificate.base, budget);
  if (is_empty(asked, budget)) return invalid("the filter is false at every position");

  const auto both = [&](const Automaton& one, const Automaton& other) {
    return combine(one, other, std::logical_and{}, budget);
  };
  const Automaton won = subject.proved(certificate, true, budget);
  const Automaton lost = subject.proved(certificate, false, budget);
  const Automaton claimed = subject.claim() ? subject.claimed(certificate.base, budget) : won;
  const Automaton confirmed =
      combine(both(claimed, won), both(complement(claimed), lost), std::logical_or{}, budget);
  const auto exception = least_member(both(asked, complement(confirmed)), budget);
  if (!exception) return {{.verdict = Proof::Verdict::proved, .claim = theorem.claim}};

  const bool is_won = won.accepts(*exception);
  Ruling failure =
      failure_at(theorem, subject.position(*exception), is_won ? Outcome::win : Outcome::loss);
  if (is_won || lost.accepts(*exception)) return failure;
  return invalid(fmt::format("the lemmas say nothing of {}{}", theorem.domain.empty() ? "n = " : "",
                             failure.counterexample));
}

}  // namespace

Ruling failure_at(const Theorem& theorem, std::vector<std::string> position, Outcome found) {
  std::string text =
      theorem.domain.empty() ? position[0] : fmt::format("({})", fmt::join(position, ", "));
  return {{.verdict = Proof::Verdict::fails,
           .counterexample = std::move(text),
           .found = found,
           .position = std::move(position)}};
}

Ruling undecided(const Obstacle& obstacle) {
  return {{.reason = obstacle.text}, obstacle.limit};
}

Ruling check(const Certificate& certificate, const Budget& budget) try {
  if (auto flaw = find_domain_flaw(certificate.theorem(), certificate.game)) return invalid(*flaw);
  if (auto flaw = find_flaw(certificate, budget)) return invalid(*flaw);
  return conclude(certificate, budget);
} catch (const OutOfReach& reach) {
  return undecided(reach.obstacle());
}

PeriodRuling check(PeriodCertificate certificate, const Budget& budget) try {
  auto period = std::make_shared<const ProvedPeriod>(std::move(certificate), budget);
  return {{{Proof::Verdict::proved}}, std::move(period)};
} catch (const PeriodFlaw& flaw) {
  return {invalid(flaw.what())};
} catch (const OutOfReach& reach) {
  return {undecided(reach.obstacle())};
} catch (const std::bad_alloc&) {
  return {undecided(obstacle_of(Limit::memory))};
}

Proof check(std::string_view certificate, std::string_view name, const Limits& limits) {
  return std::visit([&](const auto& read) -> Proof { return check(read, Budget(limits)); },
                    read_any_certificate(Source(name, certificate)));
}

}  // namespace vecgame
